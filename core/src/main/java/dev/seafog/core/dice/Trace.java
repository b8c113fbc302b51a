package dev.seafog.core.dice;

import dev.seafog.core.exact.Explorer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rolls and reasons noted since somebody began to listen. */
final class Trace {
  final List<Roll> rolls = new ArrayList<>();
  final List<Reason> reasons = new ArrayList<>();

  /** The faces of the roll under way. */
  final List<Integer> faces = new ArrayList<>();

  /**
   * How deep in a search for odds the listener is. It does not hear deeper parts' many branches.
   */
  final int nesting;

  Trace(@Nullable Explorer explorer) {
    this.nesting = explorer == null ? 0 : explorer.nesting();
  }

  void endRoll(String label, Object die, int total, String result) {
    rolls.add(new Roll(label, die.toString(), faces, total, result, true));
    faces.clear();
  }

  /** Marks the rolls from the given one on as rolled again. */
  void reject(int first) {
    rolls
        .subList(first, rolls.size())
        .replaceAll(r -> new Roll(r.label(), r.die(), r.faces(), r.total(), r.result(), false));
  }

  /** Drops the rolls and reasons from the given ones on. */
  void forget(int firstRoll, int firstReason) {
    rolls.subList(firstRoll, rolls.size()).clear();
    reasons.subList(firstReason, reasons.size()).clear();
  }

  <T> Explained<T> since(int firstRoll, int firstReason, T result) {
    return new Explained<>(
        result,
        rolls.subList(firstRoll, rolls.size()),
        reasons.subList(firstReason, reasons.size()));
  }
}
