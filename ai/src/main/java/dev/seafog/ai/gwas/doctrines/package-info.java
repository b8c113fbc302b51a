/** Seafog's own opponents. */
@NullMarked
package dev.seafog.ai.gwas.doctrines;

import org.jspecify.annotations.NullMarked;
