package dev.seafog.tables.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaultsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "10-Jan",
        "Jan-10",
        "01-Oct",
        "10. Jan",
        "10.Okt",
        "10-janv.",
        "10-ene",
        "10-sty",
        "Jan 10",
        "1/10",
        "1/10/2024",
        "10.01.2024",
        "10.01.",
        "2024-01-10",
        "2024/1/10",
        "10-Jan-24",
        "January 10, 2024",
        "10 January 2024",
        "2024-01-10 00:00:00",
        "2024-01-10T00:00:00Z",
        "1月10日",
        "45301",
        "Wed, 10 Jan 2024"
      })
  void aRangeThatBecameADateIsNamedNotGuessed(String date) {
    for (String text :
        List.of(
            "d20,Result\n\"%s\",Clear\n11-20,Mist",
            "x\n%s\tClear\n11-20\tMist", "1-10;Clear\n%s;Mist", "|-|-|\n|%s|Clear|")) {
      assertThatThrownBy(() -> TableText.read(text.formatted(date)), text)
          .isInstanceOf(BadInputException.class)
          .hasMessageStartingWith("Line 2: \"" + date + "\" looks like a date");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          d20,Result/1-10,Clear/13-20,Mist        ! Lines 2-3: The table (d20) is faulty. Gap: no row for 11-12.
          d20,Result/1-11,Clear/11-20,Mist        ! Overlap at 11: both "1-11 Clear (line 2)" and "11-20 Mist (line 3)"
          d6,Long,Short/1-3,Miss,Hit/4-6,Hit      ! Line 3: The row "4-6" has 2 cells, but line 1 has 3.
          d6,Result/1-3,Sunk, with all hands/4-6,a ! Line 2: The row "1-3" has 3 cells, but line 1 has 2.
          |d6|A|B|/|-|-|-|/|1-3|a|/|4-6|a|b|      ! Line 3: The row "1-3" has 2 cells
          d6  Long  Short/1-3  Miss  Hit/4-6  Hit ! Line 3: The row "4-6" has 2 cells
          d6,Result/1-3,"a/b"/4-6,                ! Line 4: The row "4-6" has no result.
          1-10 Clear/11-2O Mist                   ! Line 2: "11-2O Mist" is not a roll
          1-10 Clear/l1-20,Mist/2x Gale           ! Line 3: "2x Gale" is not a roll
          1-10,Clear/eleven,Mist                  ! Line 2: "eleven" is not a roll
          d6,Result/one,a/2-6,b                   ! Line 2: "one" is not a roll
          1-3,a/,b/4-6,c                          ! Line 2: This row has no roll.
          10-Jan Clear/11-20 Mist                 ! Line 1: "10-Jan" looks like a date
          d6/3-1 a/4-6 b                          ! Line 2: The range "3-1" runs backwards.
          d6,Result/1-3,"Miss/4-6,Hit             ! Line 2: A cell that opens with a quotation mark
          d0,Result/1,a                           ! Line 1: Cannot roll "d0"
          d6,Sky,d6,Sky/1-3,a,3-6,b               ! Overlap at 3
          1,10,3,30/2,20,4,40                     ! Line 1: "3" may be a roll, if the table is in halves
          1 ajax 3 echo/2 bold 4 fury             ! Line 1: "3" may be a roll, if the table is in halves
          d8/1,a,4,d/2,b,6,e/3,c,8,f              ! Gap: no row for 5.
          Weight,Sky,Weight,Sky/1,a,3,b           ! Line 1: Put all the weights in one column.
          Weight,Sky/0,a/0,b                      ! Line 1: Every weight is 0.
          1-10 Clear/skies/10-20 Mist             ! Overlap at 10
          d6,Result                               ! There is no table here.
          Shells/Roll 1d4 for fires./1-6 a/7-12 b ! Line 2 names 1d4, but the rows run 1-12, as on d12.
          Roll 1d4 for fires/1-3 a/4-12 b         ! Line 1 names 1d4, but the rows run 1-12, as on d12.
          Why a d4 is enough/1-4 a/5-8 b          ! Line 1 names d4, but the rows run 1-8, as on d8.
          Sky/Roll 1d6 at dawn./1-3 a/4-6 b/7+ c  ! Line 2 names 1d6, but the rows run 1 or more.
          Cost,Item/1,Rope/2,Lamp/3,Oar/4,Sail    ! may be prices
          No.,Item,Price/1,Rope,4/2,Lamp,9        ! may be prices
          No.,Ship,State/1,Ajax,lost/2,Bold,sold   ! may be prices
          Roll d6 for fires and add 2./1-4 a/5-8 b ! Line 1 names d6
          1-2 gp Rope/3-4 gp Oar                  ! may be prices
          1 gp Rope/2 gp Lamp/3 gp Oar            ! may be prices
          3 Sloop/1 Yawl/2 Brig                   ! may be prices, weights
          Item,Weight,Cost/Rope,1,2/Lamp,2,3      ! There is no table here.
          Chance,Sky/50%,a/30%,b                  ! Line 1: The percentages do not add up to 100.
          70% Calm/20% Storm                      ! Line 1: The percentages do not add up to 100.
          70% Calm/100% Storm                     ! Line 1: The percentages do not add up to 100.
          Calm,70%,40%/Storm,30%,60%              ! There is no table here.
          Damage,Effect/25%,Slow/75%,Sinks        ! Line 2: "25%" is not a roll
          100% waterproof                         ! There is no table here.
          2- a/3-10 b/11+ c//Roll 1d6.            ! Line 5 names 1d6, but the rows run past both ends.
          Weight,Sky/2,a/many,b                   ! Line 3: "many" is not a weight.
          Cargo (d6)/- Tea/- Tin                  ! Line 2: The list has 2 items
          2:1 Stalled/3:1 Taken                   ! There is no table here.
          |d6|A|/|-|-|/|1-3|a|b|/|4-6|c|          ! Line 3: The row "1-3" has 3 cells
          d6,1-3,4-6/1:1,a,b/2:1,c                ! has 2 cells, but line 1 has 3
          <table><tr><td>1-6<td>a                 ! does not read HTML
          d6,Result/1-99999999999,a                ! Line 2: "1-99999999999" is not a roll
          """)
  void faultsAreNamedWithTheirLine(String text, String message) {
    assertThatThrownBy(() -> TableText.read(text.replace('/', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void textPastALimitIsRefused() {
    refused("1 a\n".repeat(500_001), "2,000,000 characters");
    refused("\n".repeat(200_001), "200,000 lines");
    refused("1-6 " + "a".repeat(10_000), "Line 1: A line may have at most 10,000");
    refused("1-6" + ",a".repeat(101), "100 columns");
    refused("Sea\n1-6 a\n".repeat(1001), "1,000 tables");
    refused("1 & 2 & 3 & 4 & 5 & 6 & 7 & 8 & 9 & 10 a\n".repeat(10_001), "100,000 rows");
    refused("PK\3\4\0\0", "not plain text");
  }

  @Test
  void theLargestTableIsRead() {
    String rows =
        IntStream.rangeClosed(1, 100_000)
            .mapToObj(i -> i + ",ship " + i)
            .collect(Collectors.joining("\n"));
    assertThat(TableText.read("d100000,Result\n" + rows).column(1).lookUp(45_301))
        .isEqualTo("ship 45301");
  }

  @Property(seed = "1916", tries = 2000)
  void anyTextIsReadOrRefused(@ForAll("scraps") List<String> scraps) {
    try {
      for (WrittenTable table : TableText.parse(String.join("", scraps)).tables()) {
        assertThat(table.read().column(1).odds().outcomes()).isNotEmpty();
      }
    } catch (BadInputException e) {
      assertThat(e.getMessage()).isNotBlank().doesNotContain("null", "2147483");
    }
  }

  @Provide
  Arbitrary<List<String>> scraps() {
    return Arbitraries.of(
            "\n", "\n", "\n1-3", "\n4-6", "\n1-6", "0", "9", "-", "+", " ", "  ", ",", ";", "\t",
            "|", "\"", "a", "d6", "Roll", "# ", "---", "\\", "Jan", "Min,Max", "'", "*")
        .list()
        .ofMaxSize(25);
  }

  private static void refused(String text, String message) {
    assertThatThrownBy(() -> TableText.read(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
