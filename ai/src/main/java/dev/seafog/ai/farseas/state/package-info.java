/** Every record that a save holds. */
@NullMarked
package dev.seafog.ai.farseas.state;

import org.jspecify.annotations.NullMarked;
