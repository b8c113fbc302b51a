package dev.seafog.ai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Saves made by released versions. Never change these files: every later release must open them.
 */
class SampleSavesTest {
  static List<Path> saves() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/saves"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("saves")
  void opensWholeUndoesAndPlaysOn(Path file) throws IOException {
    String text = Files.readString(file);
    Session session = Games.resume(text);
    List<Event> log = session.events();
    assertThat(log).isNotEmpty().noneMatch(event -> event.rule().equals("save"));
    log.forEach(event -> assertThat(text).contains(event.toJson()));
    int turn = session.turn();
    session.undoTurn();
    assertThat(session.turn()).isLessThanOrEqualTo(turn);
    for (int i = 0; i < 200 && session.prompt().isPresent() && session.turn() <= turn; i++) {
      Fixtures.answer(session, plainAnswer(session.prompt().get()));
    }
    assertThat(session.result().isPresent() || session.turn() > turn).isTrue();
  }

  private static String plainAnswer(Prompt prompt) {
    Form form = prompt.form();
    if (prompt.usual().isPresent()) {
      return "";
    } else if (form instanceof Form.Choice choice) {
      return choice.options().get(0).id();
    } else if (form instanceof Form.Place place) {
      return place.legal().get(0);
    } else if (form instanceof Form.Count count) {
      return String.valueOf(count.min());
    }
    return form instanceof Form.YesNo ? "no" : "1";
  }

  @Test
  void thereIsOneForEachGameOnAChartAndAtTheTable() throws IOException {
    Set<String> kinds = new HashSet<>();
    for (Path file : saves()) {
      kinds.add(Games.resume(Files.readString(file)).setup().scenario().kind());
    }
    Games.names().forEach(game -> assertThat(kinds).contains(game, game + "/at-table"));
  }
}
