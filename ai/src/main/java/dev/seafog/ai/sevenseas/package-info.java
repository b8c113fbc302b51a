/**
 * Seven Seas to Victory: the three options (S1-S3) and the solitaire Axis (S4-S15). Start at {@link
 * dev.seafog.ai.sevenseas.SevenSeas}.
 */
@NullMarked
package dev.seafog.ai.sevenseas;

import org.jspecify.annotations.NullMarked;
