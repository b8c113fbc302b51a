/** The Box that tracks positions, and its sheets. */
@NullMarked
package dev.seafog.ai.sevenseas.chart;

import org.jspecify.annotations.NullMarked;
