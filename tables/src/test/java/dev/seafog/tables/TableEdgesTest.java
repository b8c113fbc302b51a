package dev.seafog.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The first and last rows of tables, and tables as values. */
class TableEdgesTest {
  private final Table<String> shot =
      Table.<String>builder("shot", "d6").row(1, 4, "miss").row(5, 6, "hit").build();

  private static Table.Builder<String> d6() {
    return Table.builder("", "d6");
  }

  @Test
  void aRerollCanEndOnAnyRow() {
    assertThat(shot.rollUntil(Dice.scripted(5, 4), "miss"::equals)).contains("miss");
    assertThat(shot.rollUntil(Dice.scripted(4, 5), "hit"::equals)).contains("hit");
  }

  @Test
  void aGapOfOneTotalIsFoundWhereverAModifierCouldReachIt() {
    assertThatThrownBy(() -> d6().row(1, 2, "a").row(4, 6, "b").build())
        .hasMessageEndingWith("Gap: no row for 3.");
    assertThatThrownBy(() -> d6().row(1, 6, "a").row(8, "b").build())
        .hasMessageEndingWith("Gap: no row for 7.");
    assertThatThrownBy(() -> d6().row(-1, "a").row(1, 6, "b").build())
        .hasMessageEndingWith("Gap: no row for 0.");
  }

  @Test
  void anOverlapNamesTheFirstRowToReachThatFar() {
    assertThatThrownBy(() -> d6().row(1, 6, "a").row(2, 6, "b").row(6, "c").build())
        .hasMessageEndingWith("Overlap at 6: both \"1-6 a\" and \"6 c\".");
  }

  @Test
  void onlyARangeFromBelowZeroIsWrittenWithoutADash() {
    assertThat(new Row<>(0, 2, "a").range()).isEqualTo("0-2");
    assertThat(new Row<>(-1, 2, "a").range()).isEqualTo("-1 to 2");
  }

  @Test
  void aPlainTableIsOneColumn() {
    ColumnTable<String> table = ColumnTable.of(shot);
    assertThat(table.headings()).containsExactly("Result");
    assertThat(table.column(1)).isEqualTo(shot);
    assertThat(table.column(1).name()).isEqualTo("shot");
    assertThat(table).hasToString("[Result] shot (d6): 1-4 [miss], 5-6 [hit]");
    assertThatThrownBy(() -> table.column(2)).hasMessageContaining("from 1 to 1");
    assertThatThrownBy(() -> ColumnTable.of(List.of(), shot.map(result -> List.<String>of())))
        .hasMessageContaining("at least one column");
  }

  @Test
  void columnTablesAreEqualWithTheSameHeadingsAndRows() {
    ColumnTable<String> table = ColumnTable.of(shot);
    ColumnTable<String> same = ColumnTable.of(List.of("Result"), table.rows());
    assertThat(table)
        .isEqualTo(same)
        .hasSameHashCodeAs(same)
        .isNotEqualTo(ColumnTable.of(List.of("Other"), table.rows()))
        .isNotEqualTo(ColumnTable.of(shot.named("other")))
        .isNotEqualTo(null);
  }

  @Test
  void underNamesANumberCountsTheColumns() {
    ColumnTable<String> table =
        ColumnTable.of(List.of("Day", "Night"), shot.map(result -> List.of(result, result)));
    assertThat(List.of("1", "2")).map(table::numberOf).containsExactly(1, 2);
    for (String missing : List.of("0", "3")) {
      assertThatThrownBy(() -> table.numberOf(missing))
          .hasMessageStartingWith("There is no column " + missing);
    }
  }

  @Test
  void tablesThatDifferInOneRowSeldomShareAHashCode() {
    List<Table<String>> tables =
        IntStream.range(1, 6)
            .mapToObj(miss -> d6().row(1, miss, "miss").row(miss + 1, 6, "hit").build())
            .toList();
    assertThat(tables).map(Table::hashCode).doesNotHaveDuplicates();
    assertThat(tables).map(table -> ColumnTable.of(table).hashCode()).doesNotHaveDuplicates();
  }

  @Test
  void rowsMayReachTheEndsOfAnInt() {
    Table<String> open =
        d6().row(Integer.MIN_VALUE, 3, "low").row(4, Integer.MAX_VALUE, "high").build();
    assertThat(open.odds()).hasToString("{low=1/2, high=1/2}");
  }
}
