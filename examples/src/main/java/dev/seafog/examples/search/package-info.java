/** The {@code seafog search} command: Jutland's hidden search, played by exchanging files. */
@NullMarked
package dev.seafog.examples.search;

import org.jspecify.annotations.NullMarked;
