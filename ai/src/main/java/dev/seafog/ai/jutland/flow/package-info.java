/** The published sequence of play, and the Box that it asks. */
@NullMarked
package dev.seafog.ai.jutland.flow;

import org.jspecify.annotations.NullMarked;
