package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RollRequestTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2|d6", "3|d6", "4|d6, rolling 5-6 again", "5|d6, rolling 6 again",
        "7|d10, rolling 8-10 again", "10|d10", "12|d20, rolling 13-20 again", "20|d20",
        "33|d100, rolling 100 again", "101|d1000, rolling 910-1000 again", "1000000|d1000000"
      })
  void asksForDiceThatPeopleOwn(int sides, String instruction) {
    assertThat(new RollRequest("", sides).instruction()).isEqualTo(instruction);
  }

  @Test
  void everyRealDieGivesEachFaceEquallyOften() {
    for (int sides = 1; sides <= 110; sides++) {
      RollRequest request = new RollRequest("", sides);
      int[] seen = new int[sides];
      for (int shown = 1; shown <= request.realDie(); shown++) {
        try {
          seen[request.read(String.valueOf(shown)) - 1]++;
        } catch (BadInputException again) {
          assertThat(again).hasMessageStartingWith("Roll the " + shown + " again");
        }
      }
      assertThat(seen).containsOnly(request.realDie() / sides);
    }
  }

  @ParameterizedTest
  @CsvSource({"10,0,10", "100,00,100", "100,07,7", "20,7/5,17", "20,0/3,10", "3,' 5 ',2"})
  void readsWhatDiceShow(int sides, String typed, int face) {
    assertThat(new RollRequest("", sides).read(typed)).isEqualTo(face);
  }

  @ParameterizedTest
  @CsvSource({
    "6,0",
    "6,7",
    "20,0",
    "20,21",
    "20,11/3",
    "20,7/7",
    "6,3/3",
    "7,0",
    "6,''",
    "6,-1",
    "6,x",
    "6,99999999999"
  })
  void refusesWhatTheyCannot(int sides, String typed) {
    assertThatThrownBy(() -> new RollRequest("", sides).read(typed))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void aTotalRunsFromAllOnesToAllTopFacesAndNeedsTwoDice() {
    RollRequest pair = new RollRequest("", 6, false, 2, List.of());
    assertThat(pair.readTotal("1")).isEmpty();
    assertThat(pair.readTotal("2")).hasValue(2);
    assertThat(pair.readTotal("12")).hasValue(12);
    assertThatThrownBy(() -> pair.readTotal("13")).hasMessage("2d6 cannot total 13.");
    assertThat(new RollRequest("", 6).readTotal("4")).isEmpty();
  }

  @Test
  void aDrawNamesOneItemForEachFace() {
    assertThatThrownBy(() -> new RollRequest("", 3, false, 1, List.of("fog", "gale")))
        .hasMessage("Name one item for each face.");
  }
}
