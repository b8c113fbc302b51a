/**
 * JMH benchmarks of Seafog beside its peers. {@code mvn -q -Pspeed} runs them; see docs/speed.md.
 */
@NullMarked
package dev.seafog.examples.speed;

import org.jspecify.annotations.NullMarked;
