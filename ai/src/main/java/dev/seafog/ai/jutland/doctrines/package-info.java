/** Our own opponents. */
@NullMarked
package dev.seafog.ai.jutland.doctrines;

import org.jspecify.annotations.NullMarked;
