/** The engine: games, sessions, events, undo and saves. */
@NullMarked
package dev.seafog.ai.play;

import org.jspecify.annotations.NullMarked;
