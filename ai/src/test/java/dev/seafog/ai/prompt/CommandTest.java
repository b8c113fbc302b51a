package dev.seafog.ai.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CommandTest {
  private static Command command(Question<?>... fields) {
    return new Command("add", "", List.of(fields), false, false);
  }

  private static <T> List<T> read(Question<T> field, String value) {
    return command(field).read(List.of(value)).all(field);
  }

  @Test
  void oneValueIsSeveralOnlyIfTheFieldRepeatsAndEachWordHasADigit() {
    Question<String> name = Question.words("name");
    assertThat(read(name.repeated(), "H10 J9")).containsExactly("H10", "J9");
    assertThat(read(name.repeated(), "Dover Patrol")).containsExactly("Dover Patrol");
    assertThat(read(name, "H10 J9")).containsExactly("H10 J9");
    assertThat(read(Question.number("area", 1, 9).repeated(), "1 2")).containsExactly(1, 2);
    assertThat(read(Question.choice("ship", List.of("U9 U10")).repeated(), "U9 U10"))
        .containsExactly("U9 U10");
  }

  /** The tug has nobody to tow, and so is no candidate, though her name alone is legal. */
  @Test
  void aCandidateIsLegalOnlyIfTheRestOfTheActionCanBeGiven() {
    Question<String> ship = Question.choice("ship", List.of("tug", "liner"));
    Question<String> towed =
        Question.choice("towed", List.of("tug"))
            .unless((other, given) -> Objection.unless(!other.equals(given.get(ship)), "Herself?"));
    Command tow = command(ship, towed);
    Command.Candidates first = tow.candidates(List.of());
    assertThat(first.ids()).containsExactly("tug", "liner");
    assertThat(first.legal()).rejects(0).accepts(1);
    assertThat(tow.candidates(List.of("liner", "tug")).ids()).isEmpty();
  }
}
