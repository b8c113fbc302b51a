package dev.seafog.ai.jutland.chart;

import dev.seafog.ai.jutland.Muster;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The sheet on which a person chooses the British force for a battle (J12). */
public final class SetUpSheet {
  private SetUpSheet() {}

  public static Sheet<List<String>> of(Muster muster, List<String> chosen) {
    Sheet<List<String>> sheet = new Sheet<>("set-up", "Choose the British force.", () -> chosen);
    muster
        .offered()
        .forEach(
            (name, ship) ->
                sheet.row(
                    name,
                    name,
                    "",
                    (chosen.contains(name) ? "Sails: " : "Stays behind: ") + ship,
                    Facts.NONE
                        .with("order", chosen.contains(name) ? "sail" : "hold")
                        .with("strength", ship.fire())
                        .with("hull", ship.protection())
                        .with("speed", ship.speed())));
    Question<String> spare = eachOnce(ships(muster, ship -> !chosen.contains(ship)));
    Question<String> sailing = eachOnce(chosen);
    Function<Sheet.Values, List<String>> left =
        v -> ships(muster, ship -> chosen.contains(ship) && !v.all(sailing).contains(ship));
    return sheet
        .command(
            "add",
            "These ships sail too.",
            List.of(spare),
            v -> ships(muster, ship -> chosen.contains(ship) || v.all(spare).contains(ship)))
        .command(
            "drop",
            "These ships stay behind.",
            List.of(
                sailing.unless(
                    (ship, given) ->
                        LegalOrders.objection(
                            muster,
                            left.apply(given).stream()
                                .filter(other -> !other.equals(ship))
                                .toList()))),
            left);
  }

  private static Question<String> eachOnce(List<String> ships) {
    Question<String> field = Question.choice("ship", ships).repeated();
    return field.unless(
        (ship, given) ->
            Objection.unless(!given.all(field).contains(ship), "%s is named twice.", ship));
  }

  private static List<String> ships(Muster muster, Predicate<String> wanted) {
    return muster.offered().keySet().stream().filter(wanted).toList();
  }
}
