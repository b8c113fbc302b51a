package dev.seafog.ai.jutland;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Scenario;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.testing.GameSuite;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** J8: but for contacts, coastal waters and steam, neither side gives anything away. */
class SecretsTest {
  private static final Theatre THEATRE = Theatre.of(Scenarios.HIDDEN);
  private static final Set<String> FAIR = Set.of("J8", "J9", "J11", "Q4", "Q10");

  /** A side's own marks are told to it only when there is contact, and just before it. */
  private static boolean reveals(Event event) {
    return FAIR.contains(event.rule()) || event.rule().matches("J[67]");
  }

  /** Moves each of a side's forces that is under way by a hex, and turns it for home. */
  private static Sortie disguise(Sortie state, Side side) {
    if (state.battle().isPresent()) {
      return state;
    }
    List<Unit> units = new ArrayList<>(state.navy(side).units());
    units.replaceAll(
        unit ->
            unit.status() != Unit.Status.OUT || unit.hoursLeft() < 25
                ? unit
                : new Unit(
                    unit.label(),
                    unit.craft(),
                    unit.capital(),
                    unit.base(),
                    unit.status(),
                    THEATRE.routes(side, unit.craft()).neighbours(unit.hex()).subList(0, 1),
                    List.of(unit.base()),
                    unit.steam(),
                    unit.hoursLeft()));
    Sortie.Draft twin = state.draft();
    twin.set(side, state.navy(side).with(units));
    return twin.build();
  }

  private static void check(Setup setup, Side side) {
    GameSuite.of(setup)
        .stoppingAfter(30)
        .assertKeepsSecrets(
            1, side.toString(), Sortie.class, s -> disguise(s, side.enemy()), SecretsTest::reveals);
  }

  @ParameterizedTest
  @ValueSource(strings = {"BRITISH", "GERMAN"})
  void j8PlayersAndHunterAndRaiderLearnNothingHidden(Side side) {
    check(Setup.of(Scenarios.HIDDEN, 1), side);
  }

  @Test
  void aPlantedLeakIsCaught() {
    assertThatThrownBy(
            () -> check(Setup.of(new Leaky(new Campaign(Scenarios.HIDDEN)), 1), Side.BRITISH))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("gives away");
  }

  /** Hidden search, but the British are told the row that the German ships are in. */
  private record Leaky(Campaign rules) implements Scenario, Game<Sortie> {
    @Override
    public Sortie step(Sortie state, Step step) {
      step.reportTo("british", "Q1", () -> "Smoke in " + state.german().units().get(0).hex().row());
      return rules.step(state, step);
    }

    @Override
    public String kind() {
      return "leaky";
    }

    @Override
    public String name() {
      return "Leaky";
    }

    @Override
    public Game<?> game() {
      return this;
    }

    @Override
    public List<String> sides() {
      return rules.sides();
    }

    @Override
    public List<Commander> commanders(String side) {
      return rules.commanders(side);
    }

    @Override
    public Sortie start() {
      return rules.start();
    }

    @Override
    public int turn(Sortie state) {
      return rules.turn(state);
    }

    @Override
    public Optional<Result> result(Sortie state) {
      return rules.result(state);
    }

    @Override
    public View view(Sortie state, String side) {
      return rules.view(state, side);
    }
  }
}
