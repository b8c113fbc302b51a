package dev.seafog.ai.farseas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.seafog.ai.Fixtures;
import dev.seafog.ai.Games;
import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.play.Scenario;
import dev.seafog.core.BadInputException;
import dev.seafog.core.odds.Distribution;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProceduresTest {
  /** Each line of odds.tsv is a procedure, its settings, an outcome and that outcome's chance. */
  static Stream<List<List<String>>> cases() {
    return Fixtures.text("farseas/odds.tsv")
        .lines()
        .map(Splitter.on('\t')::splitToList)
        .collect(
            Collectors.groupingBy(
                row -> row.subList(0, 2), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream();
  }

  private static Procedure procedure(String name) {
    return Games.procedures().stream().filter(p -> p.name().equals(name)).findFirst().orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void f3ToF11GiveTheOddsWorkedOutByHand(List<List<String>> rows) {
    Map<String, String> settings =
        Splitter.on(' ').withKeyValueSeparator('=').split(rows.get(0).get(1));
    Distribution<String> odds =
        procedure(rows.get(0).get(0)).rule(settings).odds().map(Object::toString);
    assertThat(odds.outcomes())
        .containsExactlyInAnyOrderElementsOf(Lists.transform(rows, row -> row.get(2)));
    rows.forEach(
        row ->
            assertThat(odds.chance(row.get(2)))
                .as(row.get(2))
                .isEqualTo(BigFraction.parse(row.get(3))));
  }

  @Test
  void aSettingOutOfRangeIsRefusedByName() {
    assertThatThrownBy(() -> procedure("far-seas/placement").rule(Map.of("last-area", "0")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("last-area");
  }

  @Test
  void aHouseRuleChangesTheOdds() {
    Scenario house =
        Play.scenario(
            "german",
            """
        germans = [{ name = "Emden", strength = 3 }]
        pile = { Kent = 4 }
        [tables]
        surprise = "d6,surprise\\n1-5,yes\\n6,no"
        """);
    Procedure surprise =
        Games.procedures(house).stream()
            .filter(p -> p.name().equals("far-seas/surprise"))
            .findFirst()
            .orElseThrow();
    assertThat(surprise.rule(Map.of()).odds().map(Object::toString).chance("surprise"))
        .isEqualTo(BigFraction.of(5, 6));
  }
}
