/** What a bar chart shows, for the terminal and for SVG alike. */
@NullMarked
package dev.seafog.examples.bars;

import org.jspecify.annotations.NullMarked;
