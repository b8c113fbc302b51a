/** Seafog's own opponents. */
@NullMarked
package dev.seafog.ai.sevenseas.doctrines;

import org.jspecify.annotations.NullMarked;
