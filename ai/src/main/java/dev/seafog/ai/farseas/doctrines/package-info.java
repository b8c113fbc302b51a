/** Seafog's own opponents. */
@NullMarked
package dev.seafog.ai.farseas.doctrines;

import org.jspecify.annotations.NullMarked;
