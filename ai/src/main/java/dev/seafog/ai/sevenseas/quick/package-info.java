/** Seafog's own stand-ins for the boxed rules. */
@NullMarked
package dev.seafog.ai.sevenseas.quick;

import org.jspecify.annotations.NullMarked;
