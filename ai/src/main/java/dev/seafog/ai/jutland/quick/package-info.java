/** Our stand-ins for the boxed game's rules. */
@NullMarked
package dev.seafog.ai.jutland.quick;

import org.jspecify.annotations.NullMarked;
