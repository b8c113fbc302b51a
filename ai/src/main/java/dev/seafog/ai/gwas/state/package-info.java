/** Every record that a save holds. */
@NullMarked
package dev.seafog.ai.gwas.state;

import org.jspecify.annotations.NullMarked;
