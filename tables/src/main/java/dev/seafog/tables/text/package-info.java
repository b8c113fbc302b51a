/** Tables as people keep them: pasted from a rulebook, saved by a spreadsheet, or in Markdown. */
@NullMarked
package dev.seafog.tables.text;

import org.jspecify.annotations.NullMarked;
