/**
 * Users' files, and the names that they give for things, shared by the command line and the page.
 */
@NullMarked
package dev.seafog.examples.io;

import org.jspecify.annotations.NullMarked;
