/** The parts of dice notation: reading it, rolling it and counting its odds. Not API. */
@NullMarked
package dev.seafog.core.notation;

import org.jspecify.annotations.NullMarked;
