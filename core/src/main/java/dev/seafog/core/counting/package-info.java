/** The whole-number arithmetic behind exact odds. Not part of the API. */
@NullMarked
package dev.seafog.core.counting;

import org.jspecify.annotations.NullMarked;
