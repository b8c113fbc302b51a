/** The Box that asks the player, and its sheets. */
@NullMarked
package dev.seafog.ai.sevenseas.tabletop;

import org.jspecify.annotations.NullMarked;
