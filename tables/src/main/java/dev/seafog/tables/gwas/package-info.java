/** The tables of Great War at Sea solitaire. */
@NullMarked
package dev.seafog.tables.gwas;

import org.jspecify.annotations.NullMarked;
