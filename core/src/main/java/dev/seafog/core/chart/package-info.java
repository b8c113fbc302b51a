/** Charts, the names of their hexes, and routes by sea. */
@NullMarked
package dev.seafog.core.chart;

import org.jspecify.annotations.NullMarked;
