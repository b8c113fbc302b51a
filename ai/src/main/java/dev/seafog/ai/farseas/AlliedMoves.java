package dev.seafog.ai.farseas;

import com.google.common.collect.Lists;
import dev.seafog.ai.farseas.Allies.Beat;
import dev.seafog.ai.farseas.Allies.Hunt;
import dev.seafog.ai.farseas.Allies.Sortie;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The two Allied moves of a turn on the chart (F1, Q1), by the player or by a doctrine. */
final class AlliedMoves {
  private final World world;

  AlliedMoves(World world) {
    this.world = world;
  }

  Seas move(Seas s, Step step) {
    if (step.isPlayer(Rules.ALLIED)) {
      return ask(s, step);
    }
    return step.decide(Rules.ALLIED, Allies.MOVE, hunt(s))
        .map(sortie -> go(s, find(s, Force::name, sortie.squadron()), sortie.to().area(), step))
        .orElseGet(() -> pass(s, step));
  }

  private static boolean isSecond(Seas s) {
    return s.clock().phase() == Clock.Phase.SECOND_MOVE;
  }

  /** F1: none moves twice. */
  private static List<Force> free(Seas s) {
    return s.forces().stream()
        .filter(force -> !s.moved().equals(Optional.of(force.name())))
        .toList();
  }

  private static Force find(Seas s, Function<Force, String> key, String wanted) {
    return s.forces().stream()
        .filter(force -> key.apply(force).equals(wanted))
        .findFirst()
        .orElseThrow();
  }

  private Hunt hunt(Seas s) {
    int[] germans = new int[Area.MAX_NUMBER + 1];
    int[] allies = new int[Area.MAX_NUMBER + 1];
    s.raiders().forEach(raider -> germans[raider.area()] += world.strength(raider.ships()));
    s.forces().forEach(force -> allies[force.area()] += world.strength(force.ships()));
    Beat[] beats = new Beat[Area.MAX_NUMBER + 1];
    for (Area area : world.chart.areas()) {
      int number = area.number();
      beats[number] = new Beat(number, world.trade(s, number), germans[number], allies[number]);
    }
    List<Sortie> sorties = new ArrayList<>();
    for (Force force : free(s)) {
      int strength = world.strength(force.ships());
      for (Area to : world.alliedReach(force.area())) {
        if (to.number() != force.area()) {
          sorties.add(new Sortie(force.name(), strength, beats[force.area()], beats[to.number()]));
        }
      }
    }
    return new Hunt(isSecond(s), sorties);
  }

  private Seas go(Seas s, Force force, int to, Step step) {
    List<Area> path = world.path(force.area(), to);
    step.report(
        "F1",
        new Payload.Moved(force.name(), path.size(), Lists.transform(path, Area::place)),
        () ->
            force.name()
                + " sails from "
                + world.chart.area(force.area())
                + " to "
                + world.chart.area(to)
                + ".");
    return s.edit(
            d -> {
              d.forces = d.forces.stream().map(f -> f.equals(force) ? f.movedTo(to) : f).toList();
              d.moved = Optional.of(force.name());
            })
        .nextPhase();
  }

  private static Seas pass(Seas s, Step step) {
    step.report(
        "F1", () -> "The Allies pass their " + (isSecond(s) ? "second" : "first") + " move.");
    return s.nextPhase();
  }

  private Seas ask(Seas s, Step step) {
    Form squadrons =
        new Form.Choice(
            s.forces().stream().map(f -> new Form.Option(f.label(), f.name())).toList());
    return new Sheet<>(sheet(s), () -> pass(s, step))
        .on(
            "move",
            "Sails one squadron, by its label or name, to an area, by its number or name.",
            List.of(
                Field.of("squadron", squadrons),
                Field.of("area", Form.Place.of(world.chart.areas()))),
            values -> {
              Force force = find(s, Force::label, values.text("squadron"));
              Area to = world.chart.area(values.text("area"));
              check(s, force, to);
              return go(s, force, to.number(), step);
            })
        .ask(step);
  }

  private void check(Seas s, Force force, Area to) {
    Require.that(
        free(s).contains(force),
        "%s has moved this turn. A different squadron must make the second move.",
        force.name());
    Require.that(to.number() != force.area(), "%s is already in %s.", force.name(), to);
    List<Area> reach = world.alliedReach(force.area());
    Require.that(
        reach.contains(to),
        "%s is too far for %s, which can reach %s.",
        to,
        force.name(),
        Words.or(reach.stream().map(Area::number).toList()));
  }

  private String sheet(Seas s) {
    if (!isSecond(s)) {
      return "First move, before the Germans are placed: one squadron may sail up to %s (move SQUADRON AREA)."
          .formatted(Words.count(world.alliedMove(), "area"));
    }
    StringJoiner text = new StringJoiner("\n");
    text.add(
        "Second move: a different squadron may sail (move SQUADRON AREA). Strengths are in brackets.");
    s.germanAreas().forEach(area -> text.add("  " + sighting(s, world.chart.area(area))));
    return text.toString();
  }

  private String sighting(Seas s, Area area) {
    List<String> germans =
        s.raidersIn(area.number()).stream()
            .map(r -> r.name() + " [" + world.strength(r.ships()) + "]")
            .toList();
    String there = labels(s.forces().stream().filter(f -> f.area() == area.number()));
    String near =
        labels(
            free(s).stream()
                .filter(
                    f -> f.area() != area.number() && world.alliedReach(f.area()).contains(area)));
    return "%2d  %s%s.%s%s"
        .formatted(
            area.number(),
            Words.and(germans),
            world.hasConvoy(s, area.number()) ? ", with a convoy in sight" : "",
            there.isEmpty() ? "" : " There: " + there + ".",
            near.isEmpty() ? "" : " In reach: " + near + ".");
  }

  private String labels(Stream<Force> forces) {
    return forces
        .map(f -> f.label() + "[" + world.strength(f.ships()) + "]")
        .collect(Collectors.joining(" "));
  }
}
