package dev.seafog.ai.sevenseas.state;

import dev.seafog.ai.play.Payload;
import dev.seafog.ai.prompt.Facts;

/**
 * Something that the Axis does in this turn, for the player to carry out on the board.
 *
 * @param unit the id of the fleet, airbase or marker
 * @param order the fixed word for it
 * @param words what the unit does, such as "bombards the refinery at Port of Spain"
 */
public record Task(String unit, String rule, String order, String words, Facts facts) {
  /** Returns it as an event holds it. */
  public Payload payload() {
    return new Payload.Ordered(unit, order, facts.term("target").orElse(""), facts);
  }
}
