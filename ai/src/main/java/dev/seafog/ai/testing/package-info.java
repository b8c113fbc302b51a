/** Checks for authors of doctrines and games. */
@NullMarked
package dev.seafog.ai.testing;

import org.jspecify.annotations.NullMarked;
