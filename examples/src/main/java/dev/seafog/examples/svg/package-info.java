/** Pictures as standalone SVG. */
@NullMarked
package dev.seafog.examples.svg;

import org.jspecify.annotations.NullMarked;
