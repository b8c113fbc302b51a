package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class CupTest {
  private static final Cup<String> WEATHER = Cup.of(List.of("fog", "gale", "fog")).with("calm", 2);

  private static Dice saying(List<RollRequest> asked, String... names) {
    Iterator<String> said = List.of(names).iterator();
    return Dice.typed(
        request -> {
          asked.add(request);
          return request.read(said.next());
        });
  }

  @Test
  void itemsMoveBetweenCupHandAndDiscards() {
    Cup<String> drawn = WEATHER.draw("", 3, Dice.scripted(5, 3, 1));
    assertThat(drawn).hasToString("hand [fog, gale, calm], left [fog, calm], discards []");
    assertThat(drawn.discard("gale").putBack("fog").remove("calm"))
        .hasToString("hand [], left [fog, fog, calm], discards [gale]");
    assertThat(drawn.discard("gale").reshuffle())
        .hasToString("hand [fog, calm], left [fog, gale, calm], discards []");
    assertThat(drawn.discardHand().reshuffle()).isEqualTo(WEATHER);
  }

  @Test
  void aCupThatRunsOutGivesWhatItHasOrTakesTheDiscardsBack() {
    Cup<String> low = WEATHER.draw("", 4, Dice.scripted(1, 1, 1)).discardHand();
    assertThat(low.draw("", 2, Dice.scripted()).hand()).containsExactly("calm");
    assertThat(low.drawReshuffling("", 1, Dice.scripted()).discards()).hasSize(4);
    assertThat(low.drawReshuffling("", 2, Dice.scripted(3)))
        .hasToString("hand [gale, calm], left [fog, fog, calm], discards []");
  }

  @Test
  void aPlayerSaysWhatTheyDrew() {
    List<RollRequest> asked = new ArrayList<>();
    Explained<Cup<String>> drawn =
        saying(asked, " Gale", "calm").explain(dice -> WEATHER.draw("weather", 2, dice));
    assertThat(drawn.result().hand()).containsExactly("gale", "calm");
    assertThat(drawn.why()).isEqualTo("Rolled: weather gale, weather calm.");
    assertThat(asked)
        .extracting(RollRequest::instruction)
        .containsExactly("draw of fog, gale or calm", "draw of fog or calm");
    assertThatThrownBy(() -> WEATHER.draw("", 2, saying(asked, "gale", "gale")))
        .hasMessageContaining("Use fog or calm");
  }

  @Test
  void aNumberedChitIsReadByItsNumberAndSign() {
    Cup<Integer> chits = Cup.of(List.of(3, -1, 2));
    assertThat(chits.draw("", 1, saying(new ArrayList<>(), "3")).hand()).containsExactly(3);
    assertThatThrownBy(() -> chits.draw("", 1, saying(new ArrayList<>(), "1")))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void kindsWithOneNameCanBeToldApart() {
    Cup<Object> cup = Cup.of(List.of(1, "1"));
    assertThat(cup.draw("", 1, saying(new ArrayList<>(), "1 (2)")).hand()).containsExactly("1");
  }

  @Test
  void listeningChangesNoDraw() {
    for (int seed = 0; seed < 20; seed++) {
      Rule<Cup<String>> three = dice -> WEATHER.draw("", 3, dice);
      assertThat(Dice.seeded(seed).explain(three).result())
          .isEqualTo(three.roll(Dice.seeded(seed)));
    }
  }

  @Test
  void oddsAreThoseOfDrawingWithoutPuttingBack() {
    Rule<List<String>> two = dice -> WEATHER.draw("", 2, dice).hand();
    assertThat(two.odds().chance(List.of("fog", "fog"))).isEqualTo(BigFraction.of(1, 10));
    assertThat(two.odds().chance(List.of("fog", "calm"))).isEqualTo(BigFraction.of(4, 10));

    Cup<Integer> chits = Cup.of(IntStream.range(0, 12).mapToObj(i -> i % 3).toList());
    Rule<Cup<Integer>> turns =
        dice -> dice.repeat(30, chits, (cup, d) -> cup.discardHand().drawReshuffling("", 1, d));
    assertThat(turns.odds().map(Cup::hand).chance(List.of(2))).isEqualTo(BigFraction.of(1, 3));
  }

  @Test
  void mistakesAreRefused() {
    assertThatThrownBy(() -> WEATHER.discard("fog")).hasMessage("\"fog\" is not in the hand.");
    assertThatThrownBy(() -> WEATHER.remove("hail")).hasMessage("\"hail\" is not in the hand.");
    assertThatThrownBy(() -> WEATHER.with("fog", 9_996)).hasMessageContaining("10,000 items");
    assertThatThrownBy(() -> WEATHER.with("fog", -1)).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> new Cup<>(List.of("fog"), List.of(1), List.of(), List.of(0)))
        .hasMessageContaining("one count for each kind");
  }

  @Test
  void aNewKindGoesLastAndACupHoldsTenThousand() {
    Cup<String> cup = Cup.of(List.of("fog")).with("calm", 9_999);
    assertThat(cup.kinds()).containsExactly("fog", "calm");
    assertThat(cup.inCup()).containsExactly(1, 9_999);
    assertThatThrownBy(() -> cup.with("gale", 1)).hasMessageContaining("10,000 items at most");
  }

  @Test
  void aKindMayNotBeListedTwice() {
    List<Integer> ones = List.of(1, 1);
    assertThatThrownBy(() -> new Cup<>(List.of("fog", "fog"), ones, ones, ones))
        .hasMessageContaining("only once");
  }

  @Test
  void drawingAllThatIsLeftTakesNoRoll() {
    assertThat(Cup.of(List.of("fog", "gale")).draw("", 2, Dice.scripted()).hand())
        .containsExactly("fog", "gale");
  }
}
