package dev.seafog.ai.gwas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import dev.seafog.ai.Fixtures;
import dev.seafog.ai.Games;
import dev.seafog.ai.play.Procedure;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Explained;
import dev.seafog.tables.gwas.GwasTables;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProceduresTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fleet-speed   | | full-speed=1/2 one-zone=2/5 no-movement=1/10
          airship-speed | | full-speed=1/2 two-zones=1/4 one-zone=3/20 no-movement=1/10
          direction     | | desired=7/20 left=1/5 right=1/5 left-and-away=1/10 right-and-away=1/10 directly-away=1/20
          direction     | aground=left,directly-away | desired=7/15 right=4/15 left-and-away=2/15 right-and-away=2/15
          direction     | aground=desired,left,right,left-and-away,right-and-away,directly-away | stays=1/1
          minefields    | sites=3 fields=3 limit=2 | 2-1-0=7/54 2-0-1=7/54 1-2-0=7/54 1-1-1=2/9 1-0-2=7/54 0-2-1=7/54 0-1-2=7/54
          minefields    | sites=2 fields=9 limit=2 | 2-2=1/1
          """)
  void oddsAreExact(String name, String settings, String expected) {
    Procedure procedure =
        Games.procedures().stream()
            .filter(p -> p.name().equals("gwas/" + name))
            .findFirst()
            .orElseThrow();
    assertThat(Fixtures.fractions(procedure.rule(pairs(settings)).odds()))
        .isEqualTo(pairs(expected));
  }

  private static Map<String, String> pairs(String text) {
    return text == null ? Map.of() : Splitter.on(' ').withKeyValueSeparator('=').split(text);
  }

  @Test
  void g7ARepeatStacksAndARollForAFullBoundaryIsMadeAgain() {
    assertThat(new Minefields(3, 3, 2).roll(Dice.scripted(2, 2, 2, 3))).containsExactly(0, 2, 1);
  }

  @Test
  void g7FieldsLeftWhenAllAreFullStayUnplacedAndThePlayerIsTold() {
    Explained<List<Integer>> laid = Dice.scripted().explain(new Minefields(1, 5, 2));
    assertThat(laid.result()).containsExactly(2);
    assertThat(laid.why()).contains("3 fields unplaced");
  }

  @Test
  void aWrongSettingIsNamed() {
    Procedure minefields = Gwas.procedures(GwasTables.DEFAULTS).get(3);
    assertThatThrownBy(() -> minefields.rule(Map.of("sties", "3")))
        .hasMessageContaining("Did you mean \"sites\"?");
    assertThatThrownBy(() -> minefields.rule(Map.of("sites", "0")))
        .hasMessageContaining("sites")
        .hasMessageContaining("1 to 100");
  }
}
