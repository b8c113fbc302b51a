package dev.seafog.ai.jutland;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.Fixtures;
import dev.seafog.ai.Games;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.testing.GameSuite;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DoctrinesTest {
  private static final Setup SETUP = Setup.of(Scenarios.HIDDEN, 1);
  private static final Setup STRATEGIC = Setup.of(Scenarios.named("strategic"), 1);
  private static final List<String> BRITISH = List.of("hunter", "patrol", "barrier", "chase");
  private static final List<String> GERMAN =
      List.of("raider", "direct", "squatter", "flanker", "rover");

  private static Setup pairing(Setup setup, String british, String german) {
    return setup.withDoctrine("british", british).withDoctrine("german", german);
  }

  private static double total(Setup setup, int games, String figure) {
    return LongStream.rangeClosed(1, games)
        .mapToObj(game -> setup.withSeed(7_000 + game).playOut())
        .mapToDouble(result -> Objects.requireNonNull(result.figures().get(figure)))
        .sum();
  }

  @Test
  void hunterAndRaiderAreTheDefaults() {
    for (Setup setup : List.of(SETUP, STRATEGIC)) {
      assertThat(setup.commander("british")).hasToString("hunter");
      assertThat(setup.commander("german")).hasToString("raider");
    }
  }

  @Test
  void everyDoctrineGivesItsReasons() {
    for (int i = 0; i < GERMAN.size(); i++) {
      String british = BRITISH.get(i % BRITISH.size());
      GameSuite.of(pairing(SETUP, british, GERMAN.get(i)))
          .assertRulesAppear(1, List.of(british, GERMAN.get(i).replace("squatter", "direct")));
    }
  }

  private static long decisive(Setup setup, int games) {
    return LongStream.rangeClosed(1, games)
        .filter(game -> setup.withSeed(7_000 + game).playOut().name().equals("german-decisive"))
        .count();
  }

  @ParameterizedTest
  @ValueSource(strings = {"patrol", "barrier", "chase"})
  void j5HunterConcedesFewerDecisiveVictoriesThanASimpleDoctrine(String simple) {
    assertThat(decisive(SETUP, 100)).isLessThan(decisive(pairing(SETUP, simple, "raider"), 100));
  }

  @ParameterizedTest
  @CsvSource({
    "hidden-search, O11 L10 M9 L10 M22 BB16",
    "hidden-search, N9 Q25 BB16",
    "strategic, CC1",
    "strategic, AA4"
  })
  void j5AMemorisedRaidFailsMoreOftenThanNot(String scenario, String course) {
    Commander rote =
        Jutland.IN_PORT
            .with(Jutland.STANCE, (battle, dice) -> Stance.BREAK_OFF)
            .with(
                Jutland.ORDERS,
                (plot, dice) ->
                    plot.turn() == 1
                        ? Orders.CARRY_ON.and(plot.ready(Craft.SHIPS), Scenarios.hexes(course))
                        : Orders.CARRY_ON);
    assertThat(decisive(Setup.of(Scenarios.named(scenario), 1).withDoctrine("german", rote), 60))
        .isLessThan(30);
  }

  @Test
  void hunterBurnsNoFuelForAnEnemyThatOnlyRaisesSteam() {
    for (Setup setup : List.of(SETUP, STRATEGIC)) {
      Session session = setup.withPlayer("german").start();
      Fixtures.answer(session, "steam SF");
      while (session.prompt().isPresent()) {
        Fixtures.answer(session, "wait 99");
      }
      assertThat(session.events()).noneMatch(event -> event.kind().equals("moved"));
    }
  }

  @Test
  void hunterWaitsForBattleshipsWhenTheBattlecruisersAreFirstToArrive() {
    JutlandScenario fromScapa =
        Scenarios.plain(
            "strategic",
            "\"GF\"\ncraft = \"ships\"\nbase = \"Rosyth\"",
            "\"GF\"\ncraft = \"ships\"\nbase = \"Scapa Flow\"");
    Session session = Setup.of(fromScapa, 1).withDoctrine("german", "squatter").start();
    assertThat(session.events())
        .filteredOn(event -> event.text().startsWith("Battle is joined"))
        .first()
        .extracting(Event::text)
        .asString()
        .contains(" and Battlecruiser Fleet against");
  }

  @Test
  void raiderGetsPastAFixedPicketAtTheEdgeOfItsMines() {
    Map<String, List<Hex>> line = new LinkedHashMap<>();
    List<String> labels = List.of("BCF", "5BS", "1LC", "2LC", "3LC", "HAR");
    for (int i = 0; i < labels.size(); i++) {
      line.put(labels.get(i), Scenarios.hexes("Z11 X13 AA10 Y12 V15 U17").subList(i, i + 1));
    }
    Commander picket =
        Jutland.IN_PORT.with(
            Jutland.ORDERS, (plot, dice) -> plot.turn() == 1 ? Orders.of(line) : Orders.CARRY_ON);
    assertThat(total(SETUP.withDoctrine("british", picket), 40, "raids")).isGreaterThan(30);
  }

  @Test
  void raiderVariesItsCoastAndHourAndFliesItsZeppelins() {
    Set<String> coasts = new HashSet<>();
    Set<Integer> hours = new HashSet<>();
    for (int seed = 1; seed <= 20; seed++) {
      List<Event> log =
          SETUP.withSeed(seed).withDoctrine("british", Jutland.IN_PORT).start().events();
      hours.add(
          log.stream()
              .filter(e -> e.text().contains("ships are leaving"))
              .findFirst()
              .orElseThrow()
              .turn());
      coasts.add(
          log.stream()
              .filter(e -> e.rule().equals("J9") && e.isVisibleTo("british"))
              .findFirst()
              .orElseThrow()
              .text());
      assertThat(log).anyMatch(e -> e.kind().equals("moved") && e.units().contains("L11"));
    }
    assertThat(hours).hasSizeGreaterThan(1);
    assertThat(coasts).hasSizeGreaterThan(3);
  }

  /** The belief must allow for wherever the enemy is, or the hunter would be sure and wrong. */
  @ParameterizedTest
  @ValueSource(strings = {"direct", "flanker", "rover"})
  void theBeliefGivesTheTruthMoreChanceThanAnEvenSpreadWould(String german) {
    double sum = 0;
    int turns = 0;
    for (int seed = 1; seed <= 3; seed++) {
      Session session =
          SETUP.withSeed(seed).withDoctrine("german", german).withPlayer("british").start();
      List<Map<String, Double>> beliefs = new ArrayList<>();
      while (session.prompt().isPresent()) {
        beliefs.add(session.overlays().get(0).chances());
        Fixtures.answer(session, "");
      }
      for (int turn = 0; turn < beliefs.size(); turn++) {
        String truth = session.replay().get(turn).counters().get(6).place();
        if (!truth.equals("BB16")) {
          sum += Math.log(Math.max(1e-6, beliefs.get(turn).getOrDefault(truth, 0.0)));
          turns++;
        }
      }
    }
    long sea = Scenarios.CHART.hexes().stream().filter(Scenarios.CHART::isSea).count();
    assertThat(Math.exp(sum / turns)).isGreaterThan(1.0 / (double) sea);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '. . .'                    | C1 | british-coast = ["B1"]
          '. . . .\\n. # # .\\n. . # .' | D3 | british-coast = ["A3", "B3"]
          '. . # .\\n. . # .'          | B2 | british-coast = ["A2"]
          """)
  void everyDoctrinePlaysOnATinyChartWithNoMinefields(String terrain, String base, String coast) {
    String chart =
        "layout = 'rows'\nshifted = 'even'\nterrain = \"%s\"\n[regions]\n%s"
            .formatted(terrain, coast);
    String toml =
        Objects.requireNonNull(Games.files("jutland/hidden-search").get("hidden-search.toml"))
            .replaceAll("base = \"(Rosyth|Harwich)\"", "base = 'A1'")
            .replaceAll("base = \".*\"", "base = '" + base + "'");
    Setup tiny = Setup.of(Games.read(toml, file -> chart), 1);
    for (String british : BRITISH) {
      for (String german : GERMAN) {
        assertThat(total(pairing(tiny, british, german), 2, "battles")).isBetween(0.0, 2.0);
      }
    }
  }
}
