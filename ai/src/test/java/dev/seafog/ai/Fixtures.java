package dev.seafog.ai;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.prompt.SheetRow;
import dev.seafog.core.odds.Distribution;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Test resources, and playing by script. */
public final class Fixtures {
  private Fixtures() {}

  public static String text(String resource) {
    try {
      return Resources.toString(Resources.getResource(resource), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Compares a playthrough with its record, and leaves it under target/recorded to be looked at.
   */
  public static void assertRecorded(String resource, String transcript) throws IOException {
    Path copy = Path.of("target/recorded", resource);
    Files.createDirectories(copy.getParent());
    Files.writeString(copy, transcript);
    assertThat(transcript).as("compare %s", copy).isEqualTo(text(resource));
  }

  /** Gives each answer in turn, and returns the events that the last one brought. */
  public static List<Event> answer(Session session, String... answers) {
    List<Event> events = List.of();
    for (String answer : answers) {
      events = session.answer(session.prompt().orElseThrow().id(), answer);
    }
    return events;
  }

  public static List<String> told(List<Event> events) {
    return events.stream().map(event -> event.rule() + " " + event).toList();
  }

  /** Returns each outcome's text with its chance as n/d. */
  public static <T> Map<String, String> fractions(Distribution<T> odds) {
    Map<String, String> fractions = new TreeMap<>();
    odds.outcomes().forEach(o -> fractions.put(o.toString(), Distribution.format(odds.chance(o))));
    return fractions;
  }

  /** Returns a row of the sheet at which a game is waiting. */
  public static SheetRow row(Session game, String id) {
    List<SheetRow> rows = game.prompt().orElseThrow().rows();
    return rows.stream().filter(row -> row.id().equals(id)).findFirst().orElseThrow();
  }
}
