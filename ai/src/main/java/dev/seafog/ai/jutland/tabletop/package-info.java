/** The Box that asks the player, and its sheet. */
@NullMarked
package dev.seafog.ai.jutland.tabletop;

import org.jspecify.annotations.NullMarked;
