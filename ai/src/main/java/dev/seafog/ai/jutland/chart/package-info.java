/** The Box that tracks positions, with its sheets and views. */
@NullMarked
package dev.seafog.ai.jutland.chart;

import org.jspecify.annotations.NullMarked;
