/** Doctrines, which decide for one side, and the blocks that they are built from. */
@NullMarked
package dev.seafog.ai.doctrine;

import org.jspecify.annotations.NullMarked;
