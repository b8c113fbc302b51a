package dev.seafog.tables.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.core.dice.Notation;
import dev.seafog.tables.ColumnTable;
import dev.seafog.tables.Table;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TableWriterTest {
  private static final Table<String> AWKWARD =
      Table.<String>builder("Drift", "d6-3")
          .atMost(-2, "=1+1")
          .row(-1, 0, "a|b, \"c\"")
          .row(1, 2, "1-2")
          .atLeast(3, "<b>*x*</b>")
          .build();

  @Test
  void csvHoldsNoFormulaAndNoDate() {
    assertThat(TableWriter.csv(AWKWARD))
        .isEqualTo(
            """
            Drift
            d6-3,Result
            '-2 or less,'=1+1
            '-1 to 0,"a|b, ""c\"""
            1 to 2,'1-2
            3 or more,<b>*x*</b>
            """);
  }

  @Test
  void csvStaysTextWhenSplitOnSemicolonsAndMarksItsAccents() {
    Table<String> table =
        Table.<String>builder("", "d2").row(1, "a;=1+1; @b").row(2, "Böe;1-2").build();
    assertThat(TableWriter.csv(table)).isEqualTo("\uFEFFd2,Result\n1,a;'=1+1;' @b\n2,Böe;'1-2\n");
    assertThat(TableText.read(TableWriter.csv(table)).column(1)).isEqualTo(table);
  }

  @Test
  void csvMarksMonthsTimesAndNumbersInBrackets() {
    Table<String> table =
        Table.<String>builder("", "d3").row(1, "Jan 5").row(2, "6:30 pm").row(3, "(1)").build();
    assertThat(TableWriter.csv(table)).isEqualTo("d3,Result\n1,'Jan 5\n2,'6:30 pm\n3,'(1)\n");
    assertThat(TableText.read(TableWriter.csv(table)).column(1)).isEqualTo(table);
  }

  @Test
  void markdownHoldsNoMarkup() {
    assertThat(TableWriter.markdown(AWKWARD))
        .isEqualTo(
            """
            ## Drift

            | d6-3       | Result           |
            | ---------- | ---------------- |
            | -2 or less | =1+1             |
            | -1 to 0    | a\\|b, "c"        |
            | 1-2        | 1-2              |
            | 3 or more  | \\<b\\>\\*x\\*\\</b\\> |
            """);
  }

  @Property(seed = "1916", tries = 1000)
  void whatIsWrittenReadsBackTheSame(@ForAll("tables") ColumnTable<String> table) {
    assertThat(TableText.read(TableWriter.markdown(table)))
        .as(TableWriter.markdown(table))
        .isEqualTo(table);
    assertThat(TableText.read(TableWriter.csv(table))).as(TableWriter.csv(table)).isEqualTo(table);
  }

  @Provide
  Arbitrary<ColumnTable<String>> tables() {
    Arbitrary<String> text =
        Arbitraries.of(
                "Hit", "é", "a b", "1", "0", "1-2", "d6", "Roll", "Total", "-", "+", "=", "@", "'",
                "\"", ",", ";", "|", "\\", "*", "_", "`", "<br>", "#", ":", ".", "10-Jan", "sep=")
            .list()
            .ofMinSize(1)
            .ofMaxSize(3)
            .map(parts -> String.join("", parts))
            .filter(cell -> cell.length() == 1 || !cell.endsWith("."));
    return Combinators.combine(
            Arbitraries.oneOf(Arbitraries.just(""), text),
            Arbitraries.of(
                "d6", "d10", "z10", "d100", "2d6", "4d3-8", "d66", "4d6kh3", "d6-d6", "-d4",
                "d20000"),
            Arbitraries.integers().between(1, 3),
            text.list().ofSize(15),
            Arbitraries.integers().between(0, 8))
        .as(TableWriterTest::table);
  }

  /** Cuts the die in three, with each end at the die's own, one past it, or open. */
  private static ColumnTable<String> table(
      String name, String die, int columns, List<String> cells, int ends) {
    Notation dice = Notation.parse(die);
    int low = List.of(dice.min(), dice.min() - 1, Integer.MIN_VALUE).get(ends % 3);
    int high = List.of(dice.max(), dice.max() + 1, Integer.MAX_VALUE).get(ends / 3);
    int middle = (dice.min() + dice.max()) / 2;
    return ColumnTable.of(
        cells.subList(0, columns),
        Table.<List<String>>builder(name, die)
            .row(low, middle - 1, cells.subList(3, 3 + columns))
            .row(middle, cells.subList(6, 6 + columns))
            .row(middle + 1, high, cells.subList(9, 9 + columns))
            .build());
  }
}
