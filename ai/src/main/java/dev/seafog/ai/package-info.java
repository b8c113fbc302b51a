/** The bundled games, and the reading of scenario and chart files. */
@NullMarked
package dev.seafog.ai;

import org.jspecify.annotations.NullMarked;
