/** Exact distributions. */
@NullMarked
package dev.seafog.core.odds;

import org.jspecify.annotations.NullMarked;
