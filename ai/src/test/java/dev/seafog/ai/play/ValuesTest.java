package dev.seafog.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.dice.Roll;
import dev.seafog.core.dice.Rule;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The small values that a game hands to a front end. */
class ValuesTest {
  private static final Facts FACTS = Facts.of("hull", 3);

  @Test
  void nightComesRoundEachDay() {
    assertThat(IntStream.rangeClosed(1, 13).filter(new Clock(5, 2, 6)::isNight))
        .containsExactly(5, 6, 11, 12);
    assertThat(IntStream.rangeClosed(1, 9).filter(new Clock(7, 1, 5)::isNight))
        .containsExactly(2, 7);
    assertThatThrownBy(() -> new Clock(1, 7, 6)).hasMessageStartingWith("night-turns must be");
  }

  @Test
  void aCounterIsBuiltUpPartByPart() {
    Counter.Symbol fleet = Counter.Symbol.FLEET;
    assertThat(
            Counter.of("F1", "blue", fleet, "1", "Fleet 1", "A2")
                .describing("hurt", FACTS)
                .moving(List.of("A1"), List.of("A3"))
                .madeOf(List.of("Ajax")))
        .isEqualTo(
            new Counter(
                "F1",
                "blue",
                fleet,
                "1",
                "Fleet 1",
                "A2",
                "hurt",
                List.of("A1"),
                List.of("A3"),
                List.of("Ajax"),
                FACTS));
  }

  private static Event event(Optional<Payload> payload, String text, Roll... rolls) {
    return new Event(1, "R1", Optional.empty(), text, payload, List.of(rolls), List.of());
  }

  private static Roll roll(int face, boolean stood) {
    return new Roll("", "d20", List.of(face), face, "", stood);
  }

  @Test
  void anEventReadsWithItsRolls() {
    Optional<Payload> none = Optional.empty();
    assertThat(event(none, "It sails.")).hasToString("It sails.");
    assertThat(event(none, "It sails.", roll(3, false), roll(14, true), roll(9, true)))
        .hasToString("It sails (rolled 3 then 14, 9).");
    assertThat(event(none, "It sails", roll(3, false)))
        .hasToString("It sails (rolled 3 and again).");
    assertThat(event(none, "").kind()).isEqualTo("noted");
  }

  record GaleWarning() implements Payload {}

  @Test
  void aPayloadNamesItsKindAndItsUnitsTheActorFirst() {
    Stream<Payload> payloads =
        Stream.of(
            new Payload.Placed("a", "A1", FACTS),
            new Payload.Ordered("b", "chase", "a", FACTS),
            new Payload.Moved("c", 1, List.of(), FACTS),
            new Payload.Attacked("d", "e", 1, FACTS),
            new Payload.Attacked("", "f", 1, FACTS),
            new Payload.Changed("g", "spotted", "yes", FACTS),
            new Payload.Changed("", "weather", "fog", FACTS),
            new Payload.Lost("blue", "h", FACTS),
            new GaleWarning());
    assertThat(payloads.map(p -> event(Optional.of(p), "")).map(e -> e.kind() + e.units()))
        .containsExactly(
            "placed[a]",
            "ordered[b]",
            "moved[c]",
            "attacked[d, e]",
            "attacked[f]",
            "changed[g]",
            "changed[]",
            "lost[h]",
            "gale-warning[]");
    assertThat(new GaleWarning().facts()).isEqualTo(Facts.NONE);
  }

  @Test
  void morePointsWinAndEqualPointsDraw() {
    Result won = Result.onPoints("british", 14, "german", 8.25);
    assertThat(won).hasToString("British victory (British 14, German 8.25)");
    assertThat(List.of(won.lead("british"), won.lead("german"))).containsExactly(5.75, -5.75);
    assertThat(Result.onPoints("british", 1, "german", 2).winner()).contains("german");
    assertThat(Result.onPoints("british", 2, "german", 2).name()).isEqualTo("draw");
    assertThat(new Result(Optional.empty(), "no-contact", Map.of(), Map.of()))
        .hasToString("No contact");
    assertThatThrownBy(() -> new Result(Optional.of("british"), "victory", Map.of(), Map.of()))
        .hasMessageContaining("must start with its winner");
    assertThat(new View(1, "", List.of(), won.points()).score())
        .isEqualTo("British 14, German 8.25");
  }

  @Test
  void anOverlayHasEachPlacesChance() {
    Rule<String> where = dice -> dice.roll(4) == 1 ? "A1" : "B1";
    assertThat(Overlay.of("next", where.odds()))
        .isEqualTo(new Overlay("next", Map.of("A1", 0.25, "B1", 0.75)));
  }

  @Test
  void aProcedureReadsItsSettingsOrTakesTheUsual() {
    List<Procedure.Setting> settings =
        List.of(new Procedure.Setting("speed", "2", ""), new Procedure.Setting("ships", "", ""));
    Procedure sail =
        new Procedure(
            "sail",
            "Sails.",
            settings,
            values -> {
              String read =
                  values.number("speed", 1, 3)
                      + " "
                      + values.choices("ships", List.of("Ajax", "Hero"));
              return dice -> read;
            });
    assertThat(List.of(sail.name(), sail.description(), sail.settings()))
        .isEqualTo(List.of("sail", "Sails.", settings));
    assertThat(sail.rule(Map.of()).odds().outcomes()).hasToString("[2 []]");
    assertThat(sail.rule(Map.of("Speed", "3", "ships", "hero, ajax")).odds().outcomes())
        .hasToString("[3 [Hero, Ajax]]");
    assertThatThrownBy(() -> sail.rule(Map.of("speed", "4")))
        .hasMessageStartingWith("Setting speed: ");
    assertThatThrownBy(() -> sail.rule(Map.of("sped", "1")))
        .hasMessageContaining("Did you mean \"speed\"?");
  }

  @Test
  void aViewBringsLandmarksUpToDateAndCanLeaveThoseCountersOut() {
    Function<String, Counter> named = id -> Counter.of(id, "", Counter.Symbol.BASE, "", id, "A1");
    Counter wrecked = named.apply("fort").describing("wrecked", Facts.NONE);
    List<Counter> landmarks = List.of(named.apply("fort"), named.apply("mole"));
    View view = new View(1, "", List.of(named.apply("fleet"), wrecked), Map.of());
    assertThat(view.update(landmarks)).containsExactly(wrecked, named.apply("mole"));
    assertThat(view.without(landmarks).counters()).containsExactly(named.apply("fleet"));
  }
}
