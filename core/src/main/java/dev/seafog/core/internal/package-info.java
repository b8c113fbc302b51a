/** What tables and the game engine need from the dice, and users do not. Not part of the API. */
@NullMarked
package dev.seafog.core.internal;

import org.jspecify.annotations.NullMarked;
