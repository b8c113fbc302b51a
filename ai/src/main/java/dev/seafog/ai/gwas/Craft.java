package dev.seafog.ai.gwas;

/** Which speed table a unit uses, and whether land stops it. Immutable. */
public enum Craft {
  /** Ships. */
  FLEET,
  /** An airship. */
  AIRSHIP
}
