/** The {@code seafog} command line. */
@NullMarked
package dev.seafog.examples.cli;

import org.jspecify.annotations.NullMarked;
