/** How a step waits for answers without a thread. */
@NullMarked
package dev.seafog.ai.waiting;

import org.jspecify.annotations.NullMarked;
