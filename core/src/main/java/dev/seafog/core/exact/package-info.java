/** Works out exact odds by running a rule down every branch. Not part of the API. */
@NullMarked
package dev.seafog.core.exact;

import org.jspecify.annotations.NullMarked;
