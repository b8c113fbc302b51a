/** A whole game in one file, to show authors how. */
@NullMarked
package dev.seafog.examples.tiny;

import org.jspecify.annotations.NullMarked;
