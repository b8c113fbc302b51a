/** Playing many games, or rolling a rule many times, and measuring the results. */
@NullMarked
package dev.seafog.ai.simulation;

import org.jspecify.annotations.NullMarked;
