/** Four variants for Jutland: two battles, strategic movement and hidden search. */
@NullMarked
package dev.seafog.ai.jutland;

import org.jspecify.annotations.NullMarked;
