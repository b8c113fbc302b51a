package dev.seafog.ai.jutland.chart;

import static dev.seafog.core.Immutables.joined;
import static dev.seafog.core.Immutables.minus;
import static dev.seafog.core.Immutables.where;

import dev.seafog.ai.jutland.Engagement;
import dev.seafog.ai.jutland.Muster;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The sheet on which a person chooses the British force for a battle (J12). */
public final class SetUpSheet {
  private SetUpSheet() {}

  public static Sheet<List<String>> of(Muster muster, List<String> chosen) {
    Sheet<List<String>> sheet = new Sheet<>("set-up", "Choose the British force.", () -> chosen);
    muster.offered().forEach((name, ship) -> addRow(sheet, name, ship, chosen.contains(name)));
    Set<String> all = muster.offered().keySet();
    Question<String> spare = eachOnce(where(all, ship -> !chosen.contains(ship)));
    Question<String> sailing = eachOnce(chosen);
    Function<Sheet.Values, List<String>> left =
        v -> where(all, s -> chosen.contains(s) && !v.all(sailing).contains(s));
    var dropped =
        sailing.unless((ship, v) -> LegalOrders.choosing(muster, minus(left.apply(v), ship)));
    return sheet
        .command("add", List.of(spare), v -> where(all, joined(chosen, v.all(spare))::contains))
        .help("These ships sail too.")
        .command("drop", List.of(dropped), left)
        .help("These ships stay behind.");
  }

  private static void addRow(Sheet<?> sheet, String name, Engagement.Strength ship, boolean sails) {
    Facts facts = Facts.of("order", sails ? "sail" : "hold").with("strength", ship.fire());
    sheet.row(name, name, (sails ? "Sails: " : "Stays behind: ") + ship);
    sheet.with(facts.with("hull", ship.protection()).with("speed", ship.speed()));
  }

  private static Question<String> eachOnce(List<String> ships) {
    Question<String> field = Question.choice("ship", ships).repeated();
    return field.unless(
        (s, v) -> Objection.unless(!v.all(field).contains(s), "%s is named twice.", s));
  }
}
