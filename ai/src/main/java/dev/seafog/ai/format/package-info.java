/** Binds records to and from TOML and JSON. Not part of the API; the only user of Jackson. */
@NullMarked
package dev.seafog.ai.format;

import org.jspecify.annotations.NullMarked;
