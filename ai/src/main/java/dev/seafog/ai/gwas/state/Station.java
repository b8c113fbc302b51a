package dev.seafog.ai.gwas.state;

import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.EventBuilder;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;

/** Something that stays in one zone or on one boundary, with its count. */
public record Station(String side, Kind kind, String place, int count) {
  /** What a station holds. */
  public enum Kind {
    SUBMARINES("G4", "submarine", Counter.Symbol.SUBMARINE),
    TORPEDO_BOATS("G5", "torpedo boat", Counter.Symbol.BOATS),
    AIRCRAFT("G15", "seaplane", Counter.Symbol.AIR),
    MINES("G7", "minefield", Counter.Symbol.MINES);

    public final String rule;
    public final String noun;
    public final Counter.Symbol symbol;

    Kind(String rule, String noun, Counter.Symbol symbol) {
      this.rule = rule;
      this.noun = noun;
      this.symbol = symbol;
    }
  }

  /** Returns, for example, {@code german-submarines-I6}. */
  public String id() {
    return side + "-" + Words.of(kind) + "-" + place;
  }

  /** Returns, for example, "2 submarines". */
  public String strength() {
    return Words.count(count, kind.noun);
  }

  public Facts facts() {
    return Facts.of("side", side).with("kind", kind).with("strength", count);
  }

  public EventBuilder placed(Step step) {
    return step.event(kind.rule).placed(id(), place).with(this::facts);
  }

  public Facts factsAndPlace() {
    return facts().with("place", place);
  }
}
