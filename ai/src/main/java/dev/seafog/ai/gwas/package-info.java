/**
 * Great War at Sea solitaire, rules G1-G15. Start from {@link dev.seafog.ai.gwas.Movement} for
 * single decisions.
 */
@NullMarked
package dev.seafog.ai.gwas;

import org.jspecify.annotations.NullMarked;
