package dev.seafog.ai.jutland.sealed;

import dev.seafog.ai.jutland.Side;
import java.util.List;

/**
 * The check of a finished game against what both sides opened. Immutable.
 *
 * @param findings each side's first breach, if it has one; nothing after that is checked
 * @param log what each side set up and did, in words, for what only the players can check: the
 *     order of battle, losses, endurance and the coast
 */
public record Audit(List<Finding> findings, List<String> log) {
  /** Copies the lists. */
  public Audit {
    findings = List.copyOf(findings);
    log = List.copyOf(log);
  }

  /**
   * A breach of the terms. Immutable.
   *
   * @param side who made it
   * @param turn when; 0 is the agreeing of the terms
   * @param text what it was, in a sentence
   */
  public record Finding(Side side, int turn, String text) {
    /** Returns, for example, {@code The German player, turn 3: ...}. */
    @Override
    public String toString() {
      return "The " + side.title() + " player, turn " + turn + ": " + text;
    }
  }
}
