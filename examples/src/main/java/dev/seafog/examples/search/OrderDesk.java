package dev.seafog.examples.search;

import dev.seafog.ai.jutland.sealed.SealedSearch;
import dev.seafog.core.BadInputException;
import dev.seafog.examples.terminal.Console;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Takes a turn's orders line by line, so that a slip can be put right before they are sealed. */
record OrderDesk(Console console, SealedSearch game, Briefing briefing) {
  static final String HELP =
      """
        form KIND BASE NAME    turn 1 only: set up a force, as in: form heavy Rosyth Beatty
        steam FORCE...         start to raise steam
        move FORCE HEX...      each hex that it enters; a force with no move stays where it is
        stay [FORCE...]        take back a move
        split FORCE KIND NAME  part a new force from it
        join FORCE OTHER       make it part of another in the same hex
        lost FORCE             it has been sunk
        place FORCE HEX        last turn's battle left it there
        KIND is heavy (with a battleship or battlecruiser), light, submarine or zeppelin.
        A semicolon parts two orders, and # starts a comment.\
      """;

  /** Returns whether the orders were sealed. */
  boolean run() {
    console.line(briefing.weather());
    if (game.turn() == 1) {
      console.line(HELP);
    }
    briefing.forces(game.forces());
    console.line("Type orders, then \"seal\". Or: \"undo\" the last, \"quit\", \"help\".");
    List<String> orders = List.of();
    while (true) {
      String line = console.read("> ").orElse("quit").strip();
      try {
        switch (line.toLowerCase(Locale.ROOT)) {
          case "quit" -> {
            return false;
          }
          case "seal" -> {
            game.plot(orders);
            return true;
          }
          case "", "help", "?" -> console.line(HELP);
          case "undo" -> orders = tried(orders.subList(0, Math.max(0, orders.size() - 1)));
          default -> orders = tried(Stream.concat(orders.stream(), Stream.of(line)).toList());
        }
      } catch (BadInputException e) {
        console.paragraph("", String.valueOf(e.getMessage()));
      }
    }
  }

  private List<String> tried(List<String> orders) {
    briefing.forces(game.preview(orders));
    return orders;
  }
}
