/** The tables of Seven Seas to Victory's options and solitaire rules, and of our quick rules. */
@NullMarked
package dev.seafog.tables.sevenseas;

import org.jspecify.annotations.NullMarked;
