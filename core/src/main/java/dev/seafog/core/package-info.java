/** What every part of Seafog shares. */
@NullMarked
package dev.seafog.core;

import org.jspecify.annotations.NullMarked;
