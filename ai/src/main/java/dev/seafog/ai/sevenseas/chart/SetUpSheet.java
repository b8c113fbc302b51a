package dev.seafog.ai.sevenseas.chart;

import static dev.seafog.core.Immutables.plus;

import com.google.common.collect.Lists;
import dev.seafog.ai.prompt.Asker;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.Allies;
import dev.seafog.ai.sevenseas.flow.OptionSwitch;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The sheets on which a person places the task forces before turn 1 (S1). */
public final class SetUpSheet {
  private SetUpSheet() {}

  public static Sheet<Allies.Start> of(Allies.Muster muster, Allies.Start start) {
    HexChart chart = muster.chart();
    Sheet<Allies.Start> sheet = new Sheet<>("set-up", "The Allies set up first.", () -> start);
    Set<Hex> ports = new LinkedHashSet<>(Places.ports(chart));
    for (Map.Entry<String, List<Hex>> force : muster.ports().entrySet()) {
      String id = force.getKey();
      ports.addAll(force.getValue());
      Hex chosen = start.moved().getOrDefault(id, force.getValue().get(0));
      List<Hex> hexes = muster.byDice().contains(id) ? force.getValue() : List.of(chosen);
      String where = Words.or(Lists.transform(hexes, chart::describe));
      sheet.row(id, id, (hexes.size() > 1 ? "Starts by dice in " : "Starts in ") + where);
      sheet.with(Facts.of("places", hexes));
    }
    Question<String> force =
        Question.choice("force", List.copyOf(muster.ports().keySet()))
            .unless((id, given) -> LegalOrders.choosing(muster, id));
    Question<Hex> port =
        Question.hex("port", chart, List.copyOf(ports))
            .unless((hex, given) -> LegalOrders.port(muster, given.get(force), hex));
    sheet
        .command(
            "start",
            force,
            port,
            (id, hex) -> new Allies.Start(plus(start.moved(), id, hex), start.options()))
        .help("Start a task force in another port of its ocean.");
    return OptionSwitch.addTo(sheet, start.options(), on -> new Allies.Start(start.moved(), on));
  }

  public static Map<String, Hex> redeploy(Allies.Warning warning, Asker asker) {
    HexChart chart = warning.plot().chart();
    String text = "You may move one task force to any hex of the " + warning.ocean() + ".";
    Sheet<Map<String, Hex>> sheet = new Sheet<>("codebreakers", text, Map::of);
    for (Allies.Group own : warning.forces()) {
      sheet.row(own.id(), own.id(), "Stays in " + chart.describe(own.hex()));
      sheet.with(Facts.of("place", own.hex()));
    }
    var force = Question.choice("force", Lists.transform(warning.forces(), Allies.Group::id));
    return sheet
        .command("move", force, Question.hex("place", chart, warning.hexes()), Map::of)
        .help("Put a task force straight into a hex.")
        .closing()
        .ask(asker);
  }
}
