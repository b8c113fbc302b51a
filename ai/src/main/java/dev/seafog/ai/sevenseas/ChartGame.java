package dev.seafog.ai.sevenseas;

import static dev.seafog.ai.sevenseas.SevenSeas.ALLIED;
import static dev.seafog.ai.sevenseas.SevenSeas.AXIS;

import com.google.common.collect.Lists;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Counter.Symbol;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.sevenseas.Landings.Target;
import dev.seafog.ai.sevenseas.OrderOfBattle.TaskForce;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The game on a chart. */
record ChartGame(SevenSeasScenario scenario, Seas seas) implements Game<ChartGame.State> {
  record State(Progress progress, Theatre.Kept theatre) {}

  @Override
  public List<String> sides() {
    return List.of(ALLIED, AXIS);
  }

  @Override
  public List<Commander> commanders(String side) {
    return List.of(side.equals(AXIS) ? SevenSeas.PRINTED : Allies.PLAIN);
  }

  @Override
  public State start() {
    List<Base> bases =
        scenario.airbases().stream()
            .map(
                b ->
                    new Base(
                        b.name(), seas.chart.hex(b.name()), false, b.garrison(), 0, b.planes()))
            .toList();
    return new State(
        Progress.START,
        new Theatre.Kept(
            scenario.options(),
            scenario.taskForces().stream().map(ChartGame::force).toList(),
            bases,
            new Allies.Orders(Map.of(), Allies.Aim.TRANSPORTS),
            Set.of(),
            Set.of(),
            Map.of(),
            0,
            0));
  }

  private static Force force(TaskForce force) {
    Map<String, Planes> loads =
        AxisSetUp.share(OrderOfBattle.hangars(force.ships(), force.planes()));
    return new Force(
        force.name(), Optional.empty(), force.port(), Vessel.all(force.ships(), loads), List.of());
  }

  @Override
  public int turn(State state) {
    return state.progress().turn();
  }

  @Override
  public State step(State state, Step step) {
    Theatre theatre = new Theatre(scenario, seas, state.theatre());
    Box box = new ChartBox(state.progress(), theatre, step);
    Progress next = new Sequence(scenario.tables(), state.progress(), box, step).play();
    return new State(next, theatre.keep());
  }

  @Override
  public Optional<Result> result(State state) {
    return state.progress().phase() == Progress.Phase.OVER
        ? Optional.of(standing(state))
        : Optional.empty();
  }

  private static Result standing(State state) {
    double allied = state.theatre().alliedPoints() + state.progress().alliedBonus();
    return Result.onPoints(ALLIED, allied, AXIS, state.theatre().axisPoints());
  }

  /** The Allies see everything (S11). The Axis sees airbases, and forces that it has spotted. */
  @Override
  public View view(State state, String side) {
    boolean allied = side.equals(ALLIED);
    Theatre theatre = new Theatre(scenario, seas, state.theatre());
    List<Counter> counters = new ArrayList<>();
    for (Force force : theatre.forces(Force::isAxis)) {
      counters.add(
          counter(
              force, force.fleet().orElseThrow().label(), describe(theatre, force), force.track()));
    }
    List<String> names = Lists.transform(scenario.taskForces(), TaskForce::name);
    for (Force force : theatre.allies()) {
      String label = "TF" + (names.indexOf(force.name()) + 1);
      if (allied) {
        counters.add(counter(force, label, describe(theatre, force), force.track()));
      } else if (theatre.spotted.contains(force.name())) {
        counters.add(
            counter(force, label, force.hasCarrier() ? "carriers" : "no carriers", List.of()));
      }
    }
    for (Base base : theatre.bases()) {
      counters.add(
          new Counter(
              base.captured() ? AXIS : ALLIED,
              Symbol.BASE,
              base.captured() ? "XAB" : "AB",
              /* name= */ base.place(),
              /* place= */ base.hex().name(),
              allied || base.captured() ? base.describe() + works(theatre, base) : "",
              List.of()));
    }
    if (state.progress().isCanalMined()) {
      String through = "through turn " + state.progress().minedThrough();
      counters.add(
          new Counter(
              AXIS, Symbol.MINES, "XM", "Mines", seas.canal.toString(), through, List.of()));
    }
    Progress now = state.progress();
    return new View(
        now.turn(), now.status(scenario.calendar()), counters, standing(state).points());
  }

  private static String describe(Theatre theatre, Force force) {
    return force.describe() + (theatre.rearming.contains(force.name()) ? ", rearming" : "");
  }

  private static Counter counter(Force force, String label, String detail, List<String> track) {
    return new Counter(
        force.side(),
        Symbol.FLEET,
        label,
        Words.capital(force.name()),
        force.hex().name(),
        detail,
        track);
  }

  /** Tells of any damage to the refinery or the locks at a base. */
  private String works(Theatre theatre, Base base) {
    StringBuilder text = new StringBuilder();
    theatre.damage.forEach(
        (target, hits) -> {
          String place =
              target == Target.REFINERY
                  ? Places.PORT_OF_SPAIN
                  : target == Target.GATUN ? Places.COLON : Places.PANAMA;
          if (seas.chart.hex(place).equals(base.hex())) {
            text.append("; ")
                .append(
                    theatre.isDestroyed(target)
                        ? target + " in ruins"
                        : Words.count(hits, "hit") + " on " + target);
          }
        });
    return text.toString();
  }

  @Override
  public Optional<Chart> chart() {
    return Optional.of(scenario.chart());
  }

  @Override
  public List<Class<? extends Payload>> payloads() {
    return List.of(StrikeOrdered.class);
  }
}
