package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {
  private static final Bands WEATHER =
      new Bands(
          "weather",
          Notation.parse("d20"),
          new int[] {10, 18, 20},
          List.of("clear", "mist", "gale"));

  /** Uses every way of rolling that can be typed back in. */
  private static final Rule<List<Object>> EVERYTHING =
      dice ->
          List.of(
              dice.roll(7),
              dice.roll("damage", Notation.parse("4d6kh3-d4+1")),
              dice.band(WEATHER, 0),
              dice.band(WEATHER, 3),
              dice.bandUntil(WEATHER, 0, band -> band == 2),
              dice.bandUntil(WEATHER, 0, band -> false),
              dice.bandUntil(WEATHER, -5, band -> band == 1),
              dice.rollUntil("even", 6, face -> face % 2 == 0),
              dice.rollUntil("never", 6, face -> false),
              dice.rollUntil(d -> d.roll(6) + d.roll(6), total -> total > 9),
              dice.rollUntil(d -> d.roll(6) + dice.roll(6), total -> total > 12),
              dice.pick("port", List.of("Kiel", "Emden", "Rosyth")),
              dice.pick("odds", List.of(0, 1, 5), weight -> weight),
              dice.draw("pile", List.of(1, 2, 2, 3), 3),
              dice.count(5, d -> d.roll(6) == 6),
              dice.repeat(3, 1, (n, d) -> n * d.roll(4)),
              dice.merged(d -> d.roll(10)),
              Throws.area(area -> area <= 33).roll(dice));

  @Property(seed = "1")
  void listeningChangesNoRoll(@ForAll long seed) {
    Rule<List<Object>> rule =
        dice ->
            List.of(
                EVERYTHING.roll(dice), Arrays.toString(dice.bands(WEATHER, 31)), dice.roll(999));
    assertThat(Dice.seeded(seed).explain(rule).result()).isEqualTo(rule.roll(Dice.seeded(seed)));
  }

  @Property(seed = "2")
  void seededRollsTypedBackGiveTheSameResultAndRecord(@ForAll long seed) {
    Explained<List<Object>> seeded = Dice.seeded(seed).explain(EVERYTHING);
    Iterator<Integer> faces = seeded.rolls().stream().flatMap(r -> r.faces().stream()).iterator();
    Dice typed = Dice.typed(request -> request.read(faces.next().toString()));
    assertThat(typed.explain(EVERYTHING)).isEqualTo(seeded);
    assertThat(faces).isExhausted();
  }

  @Test
  void aScriptShowsItsFacesAndThenSaysWhatItLacked() {
    int[] faces = {3, 20};
    Dice dice = Dice.scripted(faces);
    faces[0] = 1;
    assertThat(List.of(dice.roll(6), dice.roll(20))).containsExactly(3, 20);
    assertThatThrownBy(() -> dice.roll("speed", 20))
        .isInstanceOf(BadInputException.class)
        .hasMessage("The script's 2 rolls ran out before a d20 for speed.");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 7, -1})
  void aFaceThatTheDieLacksIsRefused(int face) {
    assertThatThrownBy(() -> Dice.scripted(face).roll(6))
        .hasMessage("A d6 cannot show " + face + ".");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, -6, 1_000_001})
  void impossibleDiceAreRefusedInEveryMode(int sides) {
    for (Rule<?> rule :
        List.<Rule<?>>of(d -> d.roll(sides), d -> d.rollUntil("", sides, face -> true))) {
      for (Runnable use :
          List.<Runnable>of(
              () -> rule.roll(Dice.seeded(1)), () -> rule.roll(Dice.scripted(1)), rule::odds)) {
        assertThatThrownBy(use::run).hasMessageContaining("from 1 to 1000000, not " + sides);
      }
    }
  }

  @Test
  void aCallersGeneratorGivesEachFace() {
    Dice dice = Dice.from(new Random(5));
    Random twin = new Random(5);
    for (int sides = 1; sides < 50; sides++) {
      assertThat(dice.roll(sides)).isEqualTo(twin.nextInt(sides) + 1);
    }
  }

  @Test
  void aPersonIsToldWhatEachRollIsFor() {
    List<RollRequest> asked = new ArrayList<>();
    Dice dice = Dice.typed(request -> asked.add(request) ? 1 : 0);
    dice.about("Fleet 3", d -> d.band(WEATHER, 0) + d.roll(6));
    dice.roll("mines", 7);
    dice.pick("only", List.of("one"));
    assertThat(asked)
        .containsExactly(
            new RollRequest("Fleet 3 weather", 20),
            new RollRequest("Fleet 3", 6),
            new RollRequest("mines", 7));
  }

  @Test
  void anExplanationGivesReasonsAndThenRolls() {
    Explained<Integer> explained =
        Dice.scripted(19, 4, 9, 2, 5)
            .explain(
                dice -> {
                  dice.because("H1", () -> "No gales.");
                  dice.bandUntil(WEATHER, 0, band -> band < 2);
                  dice.band(WEATHER, -2);
                  return Notation.parse("2d6").roll(dice);
                });
    assertThat(explained.why())
        .isEqualTo(
            "No gales. [H1] Rolled: weather 19 (gale: rolled again), weather 4, weather 9-2=7, 2d6 7.");
  }

  @Test
  void aRollReadsTheSameInEveryLocale() {
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("ar-EG"));
    try {
      assertThat(new Roll("speed", "d20", List.of(4), 6, "", true)).hasToString("speed 4+2=6");
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void anInnerExplanationHoldsOnlyItsOwnRollsAndTheOuterAll() {
    Explained<Explained<Integer>> outer =
        Dice.scripted(1, 2)
            .explain(
                dice -> {
                  dice.roll("first", 6);
                  return dice.explain(d -> d.roll("second", 6));
                });
    assertThat(outer.result().why()).isEqualTo("Rolled: second 2.");
    assertThat(outer.why()).isEqualTo("Rolled: first 1, second 2.");
  }

  @Test
  void reasonsAreWordedOnlyOnceSomebodyListens() {
    Dice dice = Dice.scripted(4);
    dice.because("H1", () -> List.<String>of().get(0));
    assertThat(dice.takeNotes("start").why()).isEmpty();
    dice.because("H2", () -> "Heard.");
    assertThat(dice.takeNotes(dice.roll(6)).why()).isEqualTo("Heard. [H2] Rolled: d6 4.");
    assertThat(dice.takeNotes("end").why()).isEmpty();
  }

  @Test
  void lookingAheadAsksNobodyAndFollowsItsOwnSeed() {
    Dice dice = Dice.scripted();
    int first = dice.lookAhead().roll(1_000_000);
    assertThat(dice.lookAhead().roll(1_000_000)).isEqualTo(first);
    dice.seedLookAhead(5);
    assertThat(dice.lookAhead().roll(1_000_000)).isNotEqualTo(first);
  }

  @Test
  void weightsShareOutTheFacesInOrder() {
    Rule<Integer> pick = dice -> dice.pick("", List.of(2, 0, 3), weight -> weight);
    assertThat(IntStream.rangeClosed(1, 5).mapToObj(face -> pick.roll(Dice.scripted(face))))
        .containsExactly(2, 2, 3, 3, 3);
    assertThat(pick.odds()).hasToString("{2=2/5, 3=3/5}");
  }

  @Test
  void badPicksAreRefused() {
    Dice dice = Dice.seeded(1);
    assertThatThrownBy(() -> dice.pick("", List.of())).hasMessage("There is nothing to pick from.");
    assertThatThrownBy(() -> dice.pick("", List.of(0), w -> w)).hasMessageContaining("nothing");
    assertThatThrownBy(() -> dice.pick("", List.of(-1, 2), w -> w)).hasMessageContaining("not -1");
    assertThatThrownBy(() -> dice.pick("", List.of(600_000, 400_001), w -> w))
        .hasMessage("Weights may total 1,000,000 at most.");
    assertThatThrownBy(() -> dice.draw("", Collections.nCopies(100_001, 1), 1))
        .hasMessageContaining("pile");
    assertThatThrownBy(() -> dice.count(-1, d -> true)).isInstanceOf(BadInputException.class);
  }

  @Test
  void aShortPileGivesWhatItHas() {
    assertThat(Dice.scripted(2).draw("", List.of("a", "b"), 5)).containsExactly("b", "a");
  }

  @Test
  void bulkRollsOnOtherDiceAreMadeOneByOne() {
    assertThat(Dice.scripted(10, 11, 19).bands(WEATHER, 3)).containsExactly(0, 1, 2);
    Bands sum = new Bands("", Notation.parse("2d6"), new int[] {7, 12}, List.of("low", "high"));
    // The seed's d6 are 6, 3, 1, 6, 1, 2.
    assertThat(Dice.seeded(0).bands(sum, 3)).containsExactly(1, 0, 0);
  }
}
