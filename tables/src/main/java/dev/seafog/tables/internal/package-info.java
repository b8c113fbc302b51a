/** What tables, their reader and the kit share. Not exported. */
@NullMarked
package dev.seafog.tables.internal;

import org.jspecify.annotations.NullMarked;
