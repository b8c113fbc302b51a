package dev.seafog.ai.farseas;

import dev.seafog.ai.Fixtures;
import dev.seafog.ai.Games;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Scenario;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.prompt.Prompt;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Drives a session as a player would, for tests. */
final class Play {
  /** Five areas in a line, 1 to 5. The area roll 1 and n gives area n. */
  static final String CHART =
      """
      name = "the line"
      areas = [
        { number = 1, name = "West", neighbours = [2], traffic = 4, stations = ["Fort", "Mast"] },
        { number = 2, name = "Gate", neighbours = [3] },
        { number = 3, name = "Middle Sea", neighbours = [4], traffic = 5 },
        { number = 4, name = "Narrows", neighbours = [5], traffic = 2, stations = ["Rock"] },
        { number = 5, name = "East" },
      ]
      """;

  final Session session;
  private List<Event> latest;

  Play(Setup setup) {
    session = setup.start();
    latest = session.events();
  }

  static Scenario scenario(String player, String rest) {
    String head =
        """
        game = "far-seas"
        name = "Test"
        player = "%s"
        chart = "line.toml"
        turns = 3
        allied-points = 10
        """;
    return Games.read(head.formatted(player) + rest, file -> CHART);
  }

  /** Starts a game on the line, with real dice. */
  static Play onChart(String player, String rest) {
    return new Play(Setup.of(scenario(player, rest), 1).withPlayer(player).withTypedDice());
  }

  /** Gives answers in turn. */
  Play type(String... answers) {
    latest = new ArrayList<>();
    for (String answer : answers) {
      latest.addAll(Fixtures.answer(session, answer));
    }
    return this;
  }

  /** Returns what the latest answers led to, each with its rule. */
  List<String> told() {
    return latest.stream().map(event -> event.rule() + " " + event.text()).toList();
  }

  /** Returns the prompt's text, and then a line for each row. */
  String prompt() {
    Prompt prompt = session.prompt().orElseThrow();
    return prompt.rows().stream()
        .map(row -> row.title() + ": " + row.order() + "\n")
        .collect(Collectors.joining("", prompt.text() + (prompt.rows().isEmpty() ? "" : "\n"), ""));
  }

  String score() {
    return session.view().score();
  }
}
