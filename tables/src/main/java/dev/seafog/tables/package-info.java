/** Dice tables. */
@NullMarked
package dev.seafog.tables;

import org.jspecify.annotations.NullMarked;
