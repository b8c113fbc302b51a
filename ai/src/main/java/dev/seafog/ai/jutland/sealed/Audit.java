package dev.seafog.ai.jutland.sealed;

import dev.seafog.ai.jutland.Side;
import java.util.List;
import java.util.Optional;

/**
 * The check of a finished game against what both sides opened. Immutable.
 *
 * @param findings each side's first breach, if it has one; nothing after that is checked
 * @param log what each side set up and did, in words, for what only the players can check: the
 *     order of battle, losses, endurance and the coast
 * @param unreported what the two plots give for a last turn that the German answered and the
 *     British did not report. That is no breach, as an ending can cross an answer in the post, but
 *     the British may have seen its contacts
 */
public record Audit(List<Finding> findings, List<String> log, Optional<Report> unreported) {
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
