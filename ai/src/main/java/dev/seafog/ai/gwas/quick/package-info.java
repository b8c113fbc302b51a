/** Seafog's own stand-ins for the boxed rules. */
@NullMarked
package dev.seafog.ai.gwas.quick;

import org.jspecify.annotations.NullMarked;
