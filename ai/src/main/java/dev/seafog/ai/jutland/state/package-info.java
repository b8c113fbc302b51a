/** Every record that a save holds. */
@NullMarked
package dev.seafog.ai.jutland.state;

import org.jspecify.annotations.NullMarked;
