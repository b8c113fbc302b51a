package dev.seafog.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ColumnTableTest {
  private static final Table<List<String>> ROWS =
      Table.<List<String>>builder("gunnery", "d6")
          .row(1, 4, List.of("miss", "hit"))
          .row(5, 6, List.of("hit", "sunk"))
          .build();
  private static final ColumnTable<String> GUNNERY = ColumnTable.of(List.of("Long", "Short"), ROWS);

  @Test
  void columnsAreChosenByHeadingOrNumber() {
    assertThat(GUNNERY.column("SHORT").odds()).hasToString("{hit=2/3, sunk=1/3}");
    assertThat(GUNNERY.column("1")).isEqualTo(GUNNERY.column("long")).isEqualTo(GUNNERY.column(1));
    assertThat(GUNNERY.rows().roll(Dice.scripted(5))).containsExactly("hit", "sunk");
  }

  @Test
  void aHeadingThatIsANumberComesBeforeTheColumnOfThatNumber() {
    assertThat(ColumnTable.of(List.of("2", "1"), ROWS).column("1").lookUp(6)).isEqualTo("sunk");
  }

  @Test
  void refusesUnknownColumnsAndRaggedRows() {
    assertThatThrownBy(() -> GUNNERY.column("medium")).hasMessageContaining("Long or Short");
    assertThatThrownBy(() -> GUNNERY.column(3)).hasMessageContaining("from 1 to 2");
    assertThatThrownBy(() -> ColumnTable.of(List.of("Long"), ROWS))
        .hasMessage("Row 1-4 has 2 results for 1 column.");
  }

  @Test
  void isNotChangedThroughTheListsItWasMadeOf() {
    List<String> cells = new ArrayList<>(List.of("hit"));
    ColumnTable<String> table =
        ColumnTable.of(
            List.of("Long"), Table.<List<String>>builder("", "d6").row(1, 6, cells).build());
    cells.set(0, "miss");
    assertThat(table.column(1).lookUp(1)).isEqualTo("hit");
  }
}
