/**
 * Jutland's hidden search for two players on two machines, with no referee. It needs BouncyCastle.
 */
@NullMarked
package dev.seafog.ai.jutland.sealed;

import org.jspecify.annotations.NullMarked;
