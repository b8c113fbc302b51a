package dev.seafog.ai.farseas;

import com.google.common.base.Strings;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import dev.seafog.core.dice.Dice;
import dev.seafog.tables.farseas.Action;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The two sheets of a person who leads the Germans on the chart: where to sail, and what to do. */
final class GermanSheets {
  private static final String LEGEND = "\n22[5**] is area 22, with trade 5 and two stations.";

  private final World world;

  GermanSheets(World world) {
    this.world = world;
  }

  /** F8: free placement on turn 1, and after that a move to a neighbour (Q1). */
  Seas move(Seas s, ChartBox box, Step step) {
    List<String> detachable =
        s.raiders().stream()
            .filter(r -> r.ships().size() > 1)
            .flatMap(r -> r.ships().stream())
            .toList();
    return new Sheet<>(movesText(s), () -> sail(s, new Rules<>(box), step))
        .on(
            "move",
            "Sends a group, by its label or name, to an area, by its number or name.",
            List.of(group(s), Field.of("area", Form.Place.of(world.chart.areas()))),
            values ->
                send(s, raider(s, values.text("group")), world.chart.area(values.text("area"))))
        .on(
            "cruise",
            "Fills in the cruising doctrine's move for each group that you have not sent anywhere.",
            List.of(),
            values -> cruise(s, box, step))
        .on(
            "detach",
            "Takes a ship out of its squadron, to sail by itself.",
            List.of(Field.of("ship", Form.Choice.of(detachable))),
            values -> detach(s, values.text("ship")))
        .ask(step);
  }

  private Field group(Seas s) {
    return Field.of(
        "group",
        new Form.Choice(
            s.raiders().stream().map(r -> new Form.Option(world.label(r), r.name())).toList()));
  }

  private Raider raider(Seas s, String label) {
    return Words.choose("group", label, s.raiders(), world::label);
  }

  private Seas send(Seas s, Raider raider, Area to) {
    List<Integer> reach = world.germanReach(raider.origin());
    Require.that(
        s.clock().turn() == 1 || reach.contains(to.number()),
        "%s is too far for %s, which can reach %s.",
        to,
        raider.name(),
        Words.or(reach));
    return s.changing(raider, r -> r.movedTo(to.number()));
  }

  /** This is only advice, so its dice ask nobody and go into no log. */
  private static Seas cruise(Seas start, ChartBox box, Step step) {
    Dice dice = step.dice().lookAhead();
    Seas s = start;
    for (Raider raider : start.raiders()) {
      if (!raider.is(Raider.Mark.MOVED)) {
        int area = Cruising.SAILING.decide(box.passage(s, raider), dice);
        s = s.changing(raider, r -> r.movedTo(area));
      }
    }
    return s;
  }

  private static Seas detach(Seas s, String ship) {
    Raider squadron =
        s.raiders().stream().filter(r -> r.ships().contains(ship)).findFirst().orElseThrow();
    return s.with(
        s.clock(),
        Seas.joined(
            Raider.without(s.raiders(), List.of(ship)),
            List.of(squadron.withShips(List.of(ship)))));
  }

  private static Seas sail(Seas s, Rules<Seas> rules, Step step) {
    List<Raider> moved = s.raiders().stream().map(r -> r.movedTo(r.area())).toList();
    moved.stream()
        .filter(r -> s.clock().turn() == 1 || r.from() != r.area())
        .forEach(r -> rules.reportMove(s.clock(), r, step));
    return s.with(s.clock().next(), moved);
  }

  private String movesText(Seas s) {
    boolean placing = s.clock().turn() == 1;
    StringJoiner text = new StringJoiner("\n");
    text.add(
        (placing
                ? "Put each group in any area"
                : "Each group stays, or sails to a neighbouring area")
            + " (move GROUP AREA)."
            + LEGEND);
    for (Raider raider : s.raiders()) {
      String here =
          (placing || raider.area() == raider.origin() ? "in " : "to ") + brief(s, raider.area());
      String others =
          world.germanReach(raider.origin()).stream()
              .filter(area -> area != raider.area())
              .map(area -> brief(s, area))
              .collect(Collectors.joining(" "));
      text.add(
          line(
              s,
              raider,
              placing
                  ? "%-12s%s".formatted(here, world.chart.area(raider.area()).name())
                  : others.isEmpty() ? here : "%-12sor %s".formatted(here, others)));
    }
    return text.toString();
  }

  private String brief(Seas s, int area) {
    return area + "[" + world.trade(s, area) + "*".repeat(world.stations(s, area).size()) + "]";
  }

  private String line(Seas s, Raider raider, String rest) {
    int width = s.raiders().stream().mapToInt(r -> r.name().length()).max().orElseThrow();
    return "  %-4s%s  %s"
        .formatted(world.label(raider), Strings.padEnd(raider.name(), width, ' '), rest);
  }

  /** Captures and raids. A group captures unless it would have to fight for it. */
  Seas order(Seas s, Step step) {
    if (s.raiders().isEmpty()) {
      return s.nextPhase();
    }
    List<Field> groups = List.of(group(s).repeated());
    return new Sheet<>(
            ordersText(s),
            () ->
                s.with(
                    s.clock().next(),
                    s.raiders().stream().map(r -> r.ordered(orderOf(s, r))).toList()))
        .on(
            "capture",
            "Goes after merchants, fighting any escort first.",
            groups,
            values -> give(s, values, Action.CAPTURE))
        .on(
            "raid",
            "Attacks a station, fighting any ships on station first.",
            groups,
            values -> give(s, values, Action.RAID))
        .on("hide", "Does neither.", groups, values -> give(s, values, Action.HIDE))
        .ask(step);
  }

  private Action orderOf(Seas s, Raider raider) {
    return raider
        .order()
        .orElse(
            world.guards(s, raider.area(), Action.CAPTURE).isEmpty()
                ? Action.CAPTURE
                : Action.HIDE);
  }

  private Seas give(Seas start, Sheet.Values values, Action action) {
    Seas s = start;
    for (String label : values.all("group")) {
      Raider raider = raider(s, label);
      Require.that(
          action != Action.RAID || !world.stations(s, raider.area()).isEmpty(),
          "%s has no station to raid in %s.",
          raider.name(),
          world.chart.area(raider.area()));
      s = s.changing(raider, r -> r.ordered(action));
    }
    return s;
  }

  private String ordersText(Seas s) {
    StringJoiner text = new StringJoiner("\n");
    text.add("Captures and raids: each group does as shown unless you say otherwise.");
    for (Raider raider : s.raiders()) {
      String guards =
          guards(s, raider, Action.CAPTURE, "escort")
              + guards(s, raider, Action.RAID, "on station");
      String threats =
          guards.isEmpty() ? "" : guards + "against your " + world.strength(raider.ships());
      String line = "%-9s%-9s%s".formatted(orderOf(s, raider), brief(s, raider.area()), threats);
      text.add(line(s, raider, line.strip()));
    }
    return text.toString();
  }

  private String guards(Seas s, Raider raider, Action action, String who) {
    int guards = world.strength(world.guards(s, raider.area(), action));
    return guards == 0 ? "" : who + " " + guards + ", ";
  }
}
