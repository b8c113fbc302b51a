/**
 * Reads and writes tables as text. Reading has three stages:
 *
 * <ol>
 *   <li>{@code Markdown} or {@code PlainText} cuts the text into lines of cells.
 *   <li>{@code Grids} finds each table's lines, and {@code Shapes} makes rows of them.
 *   <li>{@code DieChoice} finds the die for the rows, from their {@code Caption} or their range.
 * </ol>
 */
@NullMarked
package dev.seafog.tables.text;

import org.jspecify.annotations.NullMarked;
