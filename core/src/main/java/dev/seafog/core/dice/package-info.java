/** Dice, and rules written against them. */
@NullMarked
package dev.seafog.core.dice;

import org.jspecify.annotations.NullMarked;
