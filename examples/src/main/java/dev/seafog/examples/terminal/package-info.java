/** Playing any game in a terminal. */
@NullMarked
package dev.seafog.examples.terminal;

import org.jspecify.annotations.NullMarked;
