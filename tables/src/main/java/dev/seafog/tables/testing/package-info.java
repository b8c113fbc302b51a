/** Assertions on the odds of tables and rules, and jqwik arbitraries, for your own tests. */
@NullMarked
package dev.seafog.tables.testing;

import org.jspecify.annotations.NullMarked;
