package dev.seafog.examples.cli;

import dev.seafog.ai.play.Session;
import dev.seafog.examples.io.UserFiles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The option that writes a game's events to a file. */
final class LogOption {
  @Option(
      names = "--log",
      paramLabel = "F",
      description = "Writes the events that you may see, as JSON Lines.")
  private Optional<Path> file = Optional.empty();

  /**
   * Plays, writing the log first so that a bad file name is found at once, and again at the end.
   */
  void around(Session session, Runnable play) {
    write(session);
    try {
      play.run();
    } finally {
      write(session);
    }
  }

  private void write(Session session) {
    file.ifPresent(
        path ->
            UserFiles.writeOutput(
                path,
                session.events().stream()
                    .map(e -> e.toJson() + "\n")
                    .collect(Collectors.joining())));
  }
}
