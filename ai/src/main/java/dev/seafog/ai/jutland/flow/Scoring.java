package dev.seafog.ai.jutland.flow;

import com.google.common.collect.ImmutableMap;
import dev.seafog.ai.jutland.Score;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Victory;
import dev.seafog.ai.jutland.state.Variant;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reports points and results under J1 to J5, in the same way on a chart and at the table. */
public final class Scoring {
  /** What a campaign is played for. */
  public static final String CAMPAIGN_AIM =
      "Sinking a capital ship scores her broadside. The Germans also score 3 a turn for each"
          + " battleship or battlecruiser squadron off the British coast. They win the war with five times the"
          + " British points; with less than twice, the British do.";

  private Scoring() {}

  /** J1. */
  public static void sunk(Side owner, String ship, int broadside, Step step) {
    report(
        "J1",
        owner.enemy(),
        broadside,
        "ships-sunk",
        List.of(ship),
        Facts.NONE,
        step,
        () ->
            "The %s side scores %s for sinking %s."
                .formatted(owner.enemy().title(), Words.count(broadside, "point"), ship));
  }

  /** Takes back a sinking that a player entered by mistake. */
  public static void afloat(Side owner, String ship, int broadside, Step step) {
    report(
        "J1",
        owner.enemy(),
        -broadside,
        "ships-sunk",
        List.of(ship),
        Facts.NONE,
        step,
        () -> ship + " is afloat after all, and her points are taken back.");
  }

  /** J3. */
  static void offTheCoast(int squadrons, Step step) {
    int points = Score.NONE.offTheCoast(squadrons).german();
    report(
        "J3",
        Side.GERMAN,
        points,
        "off-the-coast",
        List.of(),
        Facts.NONE.with("squadrons", squadrons),
        step,
        () ->
            "The Germans score %d points for %s off the British coast."
                .formatted(points, Words.count(squadrons, "squadron")));
  }

  private static void report(
      String rule,
      Side side,
      int points,
      String cause,
      List<String> ships,
      Facts facts,
      Step step,
      Supplier<String> text) {
    step.report(rule, () -> new Payload.Scored(side.toString(), points, cause, ships, facts), text);
  }

  /** Reports how the game came out. */
  static void close(Variant variant, Score score, Step step) {
    Supplier<Payload> result =
        () ->
            new Payload.Noted(
                "result",
                List.of(),
                Facts.NONE
                    .with("result", name(variant, score))
                    .with("british", score.british())
                    .with("german", score.german()));
    if (variant == Variant.BATTLE) {
      step.report(
          "J2",
          result,
          () ->
              score
                      .leader()
                      .map(side -> "The " + side.title() + " side wins")
                      .orElse("It is a draw")
                  + " on points: "
                  + score
                  + ".");
      return;
    }
    Victory victory = score.victory();
    String level = Words.capital(victory.toString().replace('-', ' ')) + " victory";
    step.report(
        "J4",
        result,
        () -> score + ": a " + (victory == Victory.DRAW ? victory.toString() : level) + ".");
    step.report(
        "J5",
        () ->
            new Payload.Changed(
                "", "war", victory.countsFor().map(Side::toString).orElse("undecided"), Facts.NONE),
        victory::meaning);
  }

  static Result result(Variant variant, Score score, Map<String, Double> figures) {
    return new Result(
        score.leader().map(Side::toString), name(variant, score), points(score), figures);
  }

  private static String name(Variant variant, Score score) {
    return variant == Variant.BATTLE
        ? score.leader().map(side -> side + "-victory").orElse("draw")
        : score.victory().toString();
  }

  public static Map<String, Double> points(Score score) {
    return ImmutableMap.of(
        Side.BRITISH.toString(),
        (double) score.british(),
        Side.GERMAN.toString(),
        (double) score.german());
  }
}
