package dev.seafog.ai.sevenseas.chart;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.Allies;
import dev.seafog.ai.sevenseas.flow.OptionSwitch;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The sheets on which a person places the task forces before turn 1 (S1). */
public final class SetUpSheet {
  private SetUpSheet() {}

  public static Sheet<Allies.Start> of(Allies.Muster muster, Allies.Start start) {
    HexChart chart = muster.chart();
    Question<String> force =
        Question.choice("force", List.copyOf(muster.ports().keySet()))
            .unless((id, given) -> LegalOrders.choosing(muster, id));
    Question<Hex> port =
        Question.hex(
                "port",
                chart,
                Stream.concat(
                        Places.ports(chart).stream(),
                        muster.ports().values().stream().flatMap(List::stream))
                    .distinct()
                    .toList())
            .unless((hex, given) -> LegalOrders.starting(muster, given.get(force), hex));
    Sheet<Allies.Start> sheet = new Sheet<>("set-up", "The Allies set up first.", () -> start);
    muster
        .ports()
        .forEach(
            (id, ports) -> {
              List<Hex> hexes =
                  muster.byDice().contains(id)
                      ? ports
                      : List.of(start.moved().getOrDefault(id, ports.get(0)));
              sheet.row(
                  id,
                  id,
                  "",
                  (hexes.size() > 1 ? "Starts by dice in " : "Starts in ")
                      + Words.or(Lists.transform(hexes, chart::describe)),
                  Facts.NONE.with("places", Joiner.on(' ').join(hexes)));
            });
    sheet.command(
        "start",
        "Start a task force in another port of its ocean.",
        List.of(force, port),
        v -> {
          Map<String, Hex> moved = new LinkedHashMap<>(start.moved());
          moved.put(v.get(force), v.get(port));
          return new Allies.Start(moved, start.options());
        });
    return OptionSwitch.addTo(sheet, start.options(), on -> new Allies.Start(start.moved(), on));
  }

  public static Sheet<Map<String, Hex>> of(Allies.Warning warning) {
    HexChart chart = warning.plot().chart();
    Question<String> force =
        Question.choice("force", Lists.transform(warning.forces(), Allies.Group::id));
    Question<Hex> place = Question.hex("place", chart, warning.hexes());
    Sheet<Map<String, Hex>> sheet =
        new Sheet<>(
            "codebreakers",
            "You may move one task force to any hex of the " + warning.ocean() + ".",
            Map::of);
    for (Allies.Group own : warning.forces()) {
      sheet.row(
          own.id(),
          own.id(),
          "",
          "Stays in " + chart.describe(own.hex()),
          Facts.NONE.with("place", own.hex().name()));
    }
    return sheet
        .command(
            "move",
            "Put a task force straight into a hex.",
            List.of(force, place),
            v -> Map.of(v.get(force), v.get(place)))
        .closing();
  }
}
