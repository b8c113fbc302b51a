package dev.seafog.examples.cli;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.play.Scenario;
import dev.seafog.examples.io.Catalogue;
import dev.seafog.examples.terminal.Console;
import picocli.CommandLine.Command;

@Command(description = "Lists the scenarios with their doctrines, and the named procedures.")
final class ListCommand implements Runnable {
  private final Console console;

  ListCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    console.line("Scenarios (seafog play NAME), with each side's doctrines, the default first");
    for (String name : Catalogue.scenarioNames()) {
      Scenario scenario = Catalogue.scenario(name);
      Game<?> game = scenario.game();
      entry(name, scenario.name());
      entry("", Catalogue.description(name));
      for (String side : game.sides()) {
        game.commanders(side).forEach(c -> entry("    " + side + "=" + c.name(), c.description()));
      }
    }
    console.line("\nGames beside the box (seafog play NAME --at-table)");
    Games.names().forEach(name -> entry(name, Games.atTable(name).name()));
    console.line("\nProcedures (seafog roll NAME, seafog odds NAME), with what --set can change");
    for (Procedure procedure : Games.procedures()) {
      entry(procedure.name(), procedure.description());
      procedure.settings().forEach(s -> entry("    " + s.name() + "=" + s.usual(), s.help()));
    }
  }

  private void entry(String name, String description) {
    console.paragraph("  %-29s ".formatted(name), description);
  }
}
