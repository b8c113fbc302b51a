package dev.seafog.examples.cli;

import dev.seafog.ai.play.Session;
import dev.seafog.examples.io.Autosave;
import dev.seafog.examples.io.Catalogue;
import dev.seafog.examples.terminal.Console;
import dev.seafog.examples.terminal.TerminalGame;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Carries on from a save.")
final class ResumeCommand implements Runnable {
  private final Console console;

  @Parameters(paramLabel = "F", description = "The save.")
  private Path file = Path.of("");

  @Mixin private LogOption log = new LogOption();

  ResumeCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    Autosave autosave = Autosave.resuming(file);
    Session session = Catalogue.resume(file);
    log.around(session, new TerminalGame(console, session, Optional.of(autosave))::resume);
  }
}
