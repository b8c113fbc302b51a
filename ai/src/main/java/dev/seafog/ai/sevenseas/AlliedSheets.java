package dev.seafog.ai.sevenseas;

import com.google.common.collect.Lists;
import dev.seafog.ai.prompt.Asker;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.Allies.Aim;
import dev.seafog.ai.sevenseas.Allies.Group;
import dev.seafog.ai.sevenseas.Allies.Order;
import dev.seafog.ai.sevenseas.Allies.Orders;
import dev.seafog.ai.sevenseas.Allies.Placing;
import dev.seafog.ai.sevenseas.Allies.Plot;
import dev.seafog.ai.sevenseas.Allies.Start;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The sheets on which a player commands the Allies on a chart. */
final class AlliedSheets {
  private AlliedSheets() {}

  /** Asks a sheet again after each change, until it is accepted as it stands. */
  private static <T> T amend(T first, Function<T, Sheet<Optional<T>>> sheet, Asker asker) {
    T value = first;
    for (Optional<T> next = Optional.of(first);
        next.isPresent();
        next = sheet.apply(value).ask(asker)) {
      value = next.get();
    }
    return value;
  }

  static Start setUp(Plot plot, Asker asker) {
    return amend(new Start(List.of(), plot.scenario().options()), s -> setUpSheet(plot, s), asker);
  }

  private static Sheet<Optional<Start>> setUpSheet(Plot plot, Start start) {
    HexChart chart = plot.scenario().chart();
    StringJoiner text = new StringJoiner("\n");
    text.add("The Allies set up first. A task force may start in any port of its ocean.");
    for (Group force : plot.own()) {
      Hex hex = force.hex();
      for (Placing move : start.moved()) {
        hex = move.force().equals(force.name()) ? move.hex() : hex;
      }
      text.add("  %s (%s) at %s.".formatted(force.name(), force.ocean(), chart.describe(hex)));
    }
    text.add(OptionSwitch.line(start.options()));
    Sheet<Optional<Start>> sheet =
        new Sheet<Optional<Start>>(text.toString(), Optional::empty)
            .on(
                "start",
                "Start a task force in another port of its ocean.",
                List.of(
                    forceField(plot.own()),
                    Field.of("port", Form.Place.of(chart, Places.ports(chart)))),
                values -> {
                  Group force =
                      Words.choose("force", values.text("force"), plot.own(), Group::name);
                  Hex port = chart.hex(values.text("port"));
                  Require.that(
                      plot.mayStart(force, port),
                      "%s must start in the %s.",
                      force.name(),
                      force.ocean());
                  List<Placing> moved = new ArrayList<>(start.moved());
                  moved.add(new Placing(force.name(), port));
                  return Optional.of(new Start(moved, start.options()));
                });
    return OptionSwitch.addTo(
        sheet, start.options(), on -> Optional.of(new Start(start.moved(), on)));
  }

  static Optional<Placing> redeploy(Allies.Warning warning, Asker asker) {
    HexChart chart = warning.plot().scenario().chart();
    String text =
        "You may move one task force (%s) to any hex of the %s."
            .formatted(Words.or(Lists.transform(warning.forces(), Group::name)), warning.ocean());
    return new Sheet<Optional<Placing>>(text, Optional::empty)
        .on(
            "move",
            "Put a task force straight into a hex.",
            List.of(
                forceField(warning.forces()),
                Field.of("place", Form.Place.of(chart, warning.plot().sea(warning.ocean())))),
            v -> Optional.of(new Placing(v.text("force"), chart.hex(v.text("place")))))
        .ask(asker);
  }

  static Orders orders(Plot plot, Asker asker) {
    return amend(plot.orders(), orders -> ordersSheet(plot, orders), asker);
  }

  private static Sheet<Optional<Orders>> ordersSheet(Plot plot, Orders orders) {
    HexChart chart = plot.scenario().chart();
    int range = plot.scenario().airRange().allied();
    Field force = forceField(plot.own());
    Field fleet = Field.of("fleet", Form.Choice.of(plot.axis().keySet()));
    List<Hex> sea = plot.oceans().values().stream().flatMap(List::stream).sorted().toList();
    BiFunction<Sheet.Values, Order, Optional<Orders>> give =
        (values, order) -> Optional.of(orders.with(values.text("force"), order));
    return new Sheet<Optional<Orders>>(text(plot, orders), Optional::empty)
        .on(
            "sail",
            "Make for a hex or a place, turn after turn, by the canal if need be.",
            List.of(force, Field.of("place", Form.Place.of(chart, new LinkedHashSet<>(sea)))),
            v -> give.apply(v, new Allies.Sail(chart.hex(v.text("place")))))
        .on(
            "shadow",
            "Keep so many hexes from a fleet; %d, your planes' range, unless you say."
                .formatted(range),
            List.of(
                force, fleet, Field.of("hexes", new Form.Count(1, Allies.MAX_SHADOW)).optional()),
            v ->
                give.apply(
                    v,
                    new Allies.Shadow(
                        v.choice("fleet", plot.axis().keySet()),
                        v.optional("hexes").map(Integer::valueOf).orElse(range))))
        .on(
            "attack",
            "Chase a fleet and fight it with guns, turn after turn.",
            List.of(force, fleet),
            v -> give.apply(v, new Allies.Shadow(v.choice("fleet", plot.axis().keySet()), 0)))
        .on("hold", "Stay put.", List.of(force), v -> give.apply(v, new Allies.Hold()))
        .on(
            "aim",
            "Have all your bombers go for transports, carriers or warships, or stay at home.",
            List.of(Field.of("at", Form.Choice.of(List.of(Aim.values())))),
            v -> Optional.of(new Orders(orders.forces(), v.choice("at", List.of(Aim.values())))));
  }

  private static String text(Plot plot, Orders orders) {
    HexChart chart = plot.scenario().chart();
    StringJoiner text = new StringJoiner("\n");
    text.add(
        plot.status()
            + (orders.aim() == Aim.NOTHING
                ? ". Your bombers stay at home."
                : ". Your bombers aim at %s, and reach %s by day."
                    .formatted(
                        orders.aim(), Navigation.hexes(plot.scenario().airRange().allied()))));
    for (Group force : plot.own()) {
      String nearest =
          plot.axis().values().stream()
              .min(Comparator.comparingInt(enemy -> chart.distance(force.hex(), enemy.hex())))
              .map(e -> " (" + range(chart.distance(force.hex(), e.hex())) + e.name() + ")")
              .orElse("");
      text.add(
          "  %s at %s%s %s%s."
              .formatted(
                  force.name(),
                  chart.describe(force.hex()),
                  nearest,
                  describe(orders.of(force.name()), chart),
                  force.rearming() ? ", and is rearming" : ""));
    }
    return text.toString();
  }

  private static String range(int hexes) {
    return hexes == 0 ? "in the hex of " : hexes + " from ";
  }

  private static String describe(Order order, HexChart chart) {
    if (order instanceof Allies.Sail sail) {
      return "sails for " + chart.describe(sail.to());
    } else if (order instanceof Allies.Shadow shadow) {
      return shadow.hexes() == 0
          ? "attacks " + shadow.fleet().title()
          : "shadows " + shadow.fleet().title() + " at " + shadow.hexes();
    }
    return "holds";
  }

  private static Field forceField(List<Group> forces) {
    return Field.of("force", Form.Choice.of(Lists.transform(forces, Group::name)));
  }
}
