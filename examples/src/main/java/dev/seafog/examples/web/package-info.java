/** The browser page: a front end that never blocks, on the library's public API alone. */
@NullMarked
package dev.seafog.examples.web;

import org.jspecify.annotations.NullMarked;
