/** Helpers for Seafog's own modules. Not part of the API. */
@NullMarked
package dev.seafog.core.internal;

import org.jspecify.annotations.NullMarked;
