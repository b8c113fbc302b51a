/** The tables of Seafog's own quick rules for Jutland. */
@NullMarked
package dev.seafog.tables.jutland;

import org.jspecify.annotations.NullMarked;
