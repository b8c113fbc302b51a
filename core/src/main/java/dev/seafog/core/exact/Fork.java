package dev.seafog.core.exact;

import org.jspecify.annotations.Nullable;

/** A place where a rule's branches part: a roll, or a whole {@link Part} taken as one. */
final class Fork {
  private static final Object[] NOT_KEPT = {};

  /** Tells this fork from others, to catch a rule that is not pure. */
  final int signature;

  final Ways ways;
  final @Nullable Part part;
  final @Nullable Fork parent;
  final int wayFromParent;
  final int depth;

  /** What follows each way, a fork or a {@link Leaf}; empty if there was no room to keep it. */
  final @Nullable Object[] next;

  /** The way that the search is taking. */
  int taken;

  Fork(int signature, Ways ways, @Nullable Part part, @Nullable Fork parent, boolean kept) {
    this.signature = signature;
    this.ways = ways;
    this.part = part;
    this.parent = parent;
    this.wayFromParent = parent == null ? 0 : parent.taken;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.next = kept ? new Object[ways.size()] : NOT_KEPT;
  }

  boolean isKept() {
    return next.length > 0;
  }
}
