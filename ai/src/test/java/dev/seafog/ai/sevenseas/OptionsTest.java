package dev.seafog.ai.sevenseas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import dev.seafog.ai.Games;
import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.play.Scenario;
import dev.seafog.ai.sevenseas.Calendar.Light;
import dev.seafog.ai.sevenseas.Options.Ocean;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Rule;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  private final Options options = new Options(SevenSeasTables.DEFAULTS);

  private static Map<String, String> odds(List<Procedure> procedures, String name) {
    Rule<?> rule =
        procedures.stream()
            .filter(p -> p.name().equals("seven-seas/" + name))
            .findFirst()
            .orElseThrow()
            .rule(Map.of());
    return Splitter.on(", ")
        .withKeyValueSeparator('=')
        .split(rule.odds().toString().replaceAll("[{}]", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "S1 | codebreakers | both=9/100 pacific=21/100 atlantic=21/100 neither=49/100",
        "S2 | frogmen | kept-out=1/2 0=2/25 1=6/25 2=9/50",
        "S3 | canal-mining | 0=7/10 1=3/100 2=3/100 3=3/100 4=3/100 5=3/100 6=3/100 7=3/100"
            + " 8=3/100 9=3/100 10=3/100",
        "S5 | setup | a13-y3-galapagos=1/8 a13-y3-cocos=1/8 a13-y4-galapagos=1/8 a13-y4-cocos=1/8"
            + " a14-y3-galapagos=1/8 a14-y3-cocos=1/8 a14-y4-galapagos=1/8 a14-y4-cocos=1/8"
      })
  void eachProcedureHasItsKnownOdds(String rule, String name, String expected) {
    assertThat(odds(Games.procedures(), name))
        .as(rule)
        .isEqualTo(Splitter.on(' ').withKeyValueSeparator('=').split(expected));
  }

  @Test
  void theHouseRuleThatTheScenarioFileSuggestsChangesTheOdds() {
    Scenario bolder =
        Fixtures.edited(
            text -> text.replaceAll("(?m)^# (\\[tables|frogmen =|d10|\\d|\"\"\")", "$1"));
    assertThat(odds(Games.procedures(bolder), "frogmen")).containsEntry("kept-out", "1/5");
  }

  @Test
  void s1RollsForThePacificFirstAndWorksOnOneToThree() {
    assertThat(options.codebreakers(Dice.scripted(3, 4))).containsExactly(Ocean.PACIFIC);
    assertThat(options.codebreakers(Dice.scripted(10, 1))).containsExactly(Ocean.ATLANTIC);
  }

  @Test
  void s2TakesTwoShotsAtOneShipOrOneEachAtTwo() {
    assertThat(options.frogmenGetIn(Dice.scripted(5))).isTrue();
    assertThat(options.frogmenGetIn(Dice.scripted(6))).isFalse();
    assertThat(options.frogmenShoot(List.of("A"), Dice.scripted(6, 1))).containsExactly("A", "A");
    assertThat(options.frogmenShoot(List.of("A", "B"), Dice.scripted(7, 6))).containsExactly("B");
    assertThat(options.frogmenShoot(List.of(), Dice.scripted())).isEmpty();
    assertThatThrownBy(() -> options.frogmenShoot(List.of("A", "B", "C"), Dice.seeded(1)))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void s2SolitairePicksAnyHarbourAndTheMostValuableShips() {
    var harbours = Sabotage.PRINTED_HARBOUR.given(Options.HARBOURS).odds();
    assertThat(harbours.outcomes())
        .containsExactlyInAnyOrder("Colon", "Kingston", "Guantanamo", "San Juan", "Port of Spain");
    assertThat(harbours.chance("San Juan")).isEqualTo(BigFraction.of(1, 5));
    var ships =
        List.of(new Sabotage.Ship("A", 1), new Sabotage.Ship("B", 3), new Sabotage.Ship("C", 1.25));
    assertThat(Sabotage.PRINTED_TARGETS.decide(ships, Dice.scripted())).containsExactly("B", "C");
  }

  @Test
  void s3ClosesTheCanalForTheSecondRoll() {
    assertThat(options.mineCanal(Dice.scripted(3, 10))).isEqualTo(10);
    assertThat(options.mineCanal(Dice.scripted(4))).isZero();
  }

  @Test
  void s3SolitaireIsAsLikelyToTryOnOneLegalTurnAsAnother() {
    List<Integer> turns = Calendar.DEFAULTS.miningTurns();
    assertThat(turns).containsExactly(6, 14, 20, 28);
    Rule<Integer> tried =
        dice -> {
          for (int i = 0; i < turns.size(); i++) {
            if (Sabotage.PRINTED_MINING.decide(turns.size() - i, dice)) {
              return turns.get(i);
            }
          }
          return 0;
        };
    assertThat(tried.odds()).hasToString("{6=1/4, 14=1/4, 20=1/4, 28=1/4}");
  }

  @Test
  void aCalendarMayBeginInTheMiddleOfANight() {
    Calendar calendar = new Calendar(3, 2, 5);
    assertThat(IntStream.rangeClosed(1, 7).mapToObj(calendar::light))
        .containsExactly(
            Light.NIGHT,
            Light.DAY,
            Light.DAY,
            Light.LAST_DAYLIGHT,
            Light.NIGHT,
            Light.NIGHT,
            Light.DAY);
  }
}
