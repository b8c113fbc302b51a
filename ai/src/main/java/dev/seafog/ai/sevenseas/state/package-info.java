/** Every record that a save holds. */
@NullMarked
package dev.seafog.ai.sevenseas.state;

import org.jspecify.annotations.NullMarked;
