/**
 * The Far Seas solitaire, from either side: single decisions, play beside the box, and play on a
 * chart.
 */
@NullMarked
package dev.seafog.ai.farseas;

import org.jspecify.annotations.NullMarked;
