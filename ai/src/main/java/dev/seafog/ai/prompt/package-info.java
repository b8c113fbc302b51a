/** Questions for a person, as data that one front end can show for every game. */
@NullMarked
package dev.seafog.ai.prompt;

import org.jspecify.annotations.NullMarked;
