package dev.seafog.tables.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Grids that were typed with spaces, where only the headings tell what the columns are. */
class TypedGridsTest {
  /** A slash ends a line, and an underscore is a wide gap. */
  private static WrittenTable table(String text) {
    return TableText.parse(text.replace('/', '\n').replace("_", "   ")).table();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          Die roll 1:2 1:1 2:1/1-2 A A B/3-6 A B B                   ! 1:1   ! {A=1/3, B=2/3}
          Die roll 1:1 2:1/1-2 A B/3-6 B B                           ! 1:1   ! {A=1/3, B=2/3}
          Die roll 1-1 2-1 3-1/1-2 A B B/3-6 B B B                   ! 1:1   ! {A=1/3, B=2/3}
          Die roll 10-19 30-39 50+/1-2 A B B/3-6 B B B               ! 15    ! {A=1/3, B=2/3}
          Die roll 0.5 1.5/1-2 A B/3-6 B B                           ! 0.5   ! {A=1/3, B=2/3}
          Die roll ≤500 ≤1000 ≤2000/1-2 A B B/3-6 B B B              ! 400   ! {A=1/3, B=2/3}
          Temper_A_B/Bold_1-2_3-6/Timid_1_2-6                        ! bold  ! {A=1/3, B=2/3}
          Temper;A, at once;B, later/Bold;1-2;3-6/Timid;1;2-6        ! timid ! {A, at once=1/6, B, later=5/6}
          Orders (d6)/Bold,Timid,Result/1-2,1,A/3-6,2-6,B            ! bold  ! {A=1/3, B=2/3}
          Orders (d6)/Temper,A,B,Notes/Bold,1-2,3-6,x/Timid,1,2-6,y  ! bold  ! {A=1/3, B=2/3}
          """)
  void itIsReadAsItsAuthorMeant(String text, String column, String odds) {
    assertThat(table(text).column(column).odds()).hasToString(odds);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          Die roll 1:2 1:1 2:1/1-2 A A B/3-4 A B/5-6 B B B   ! Line 3
          Sky_Weight/A_1/B is 2/C_3                          ! Line 3
          Roll a d6 for it./Roll,Sky/1-3,A/4-8,B             ! as on d8
          """)
  void aFaultyRowIsRefusedAndNotDropped(String text, String message) {
    assertThatThrownBy(() -> table(text).read())
        .isInstanceOf(BadInputException.class)
        .message()
        .containsIgnoringCase(message);
  }
}
