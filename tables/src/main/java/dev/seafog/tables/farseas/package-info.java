/** The tables of The Far Seas solitaire, and of Seafog's own quick rules for it. */
@NullMarked
package dev.seafog.tables.farseas;

import org.jspecify.annotations.NullMarked;
