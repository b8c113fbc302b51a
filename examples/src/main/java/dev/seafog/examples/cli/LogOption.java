package dev.seafog.examples.cli;

import dev.seafog.ai.GameJson;
import dev.seafog.ai.play.Session;
import dev.seafog.examples.io.Output;
import java.nio.file.Files;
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

  /** Refuses a bad file name before the game starts. */
  void check(Optional<Path> save) {
    Output.checkApart(file, save);
    file.ifPresent(Output.LOG::check);
  }

  /** Brings the log up to date, so that Ctrl-C loses none of it. A pipe can take it only once. */
  void update(Session session) {
    if (file.filter(path -> Files.isRegularFile(path) || Files.notExists(path)).isPresent()) {
      write(session);
    }
  }

  void write(Session session) {
    file.ifPresent(
        path ->
            Output.LOG.write(
                path,
                session.events().stream()
                    .map(e -> GameJson.write(e) + "\n")
                    .collect(Collectors.joining())));
  }
}
