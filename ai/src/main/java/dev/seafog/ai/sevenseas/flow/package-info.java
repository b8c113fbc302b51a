/** The published sequence of play, and the Box that it asks. */
@NullMarked
package dev.seafog.ai.sevenseas.flow;

import org.jspecify.annotations.NullMarked;
