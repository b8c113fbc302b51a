package dev.seafog.ai.jutland;

import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.core.Words;
import java.util.Map;
import java.util.Optional;

/** Scores and reports under J1 to J5, in the same way on a chart and at the table. */
final class Scorer {
  private Scorer() {}

  static Score sunk(Score score, Side owner, String ship, int broadside, Step step) {
    step.report(
        "J1",
        new Payload.Scored(owner.enemy().toString(), broadside),
        () ->
            "The %s side scores %s for sinking %s."
                .formatted(owner.enemy().title(), Words.count(broadside, "point"), ship));
    return score.sunk(owner, broadside);
  }

  static Score offTheCoast(Score score, int squadrons, Step step) {
    Score after = score.offTheCoast(squadrons);
    int points = after.german() - score.german();
    if (points > 0) {
      step.report(
          "J3",
          new Payload.Scored(Side.GERMAN.toString(), points),
          () ->
              "The Germans score %d points for %s off the British coast."
                  .formatted(points, Words.count(squadrons, "squadron")));
    }
    return after;
  }

  /** Reports how the game came out. */
  static void close(Variant variant, Score score, Step step) {
    if (variant == Variant.BATTLE) {
      step.report(
          "J2",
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
        "J4", () -> score + ": a " + (victory == Victory.DRAW ? victory.toString() : level) + ".");
    step.report("J5", victory::meaning);
  }

  static Result result(Variant variant, Score score, Map<String, Double> figures) {
    Optional<String> winner = score.leader().map(Side::toString);
    String name =
        variant == Variant.BATTLE
            ? winner.map(side -> side + "-victory").orElse("draw")
            : score.victory().toString();
    return new Result(winner, name, score.points(), figures);
  }
}
