/** Measures Jutland's doctrines against each other. */
@NullMarked
package dev.seafog.examples.results;

import org.jspecify.annotations.NullMarked;
