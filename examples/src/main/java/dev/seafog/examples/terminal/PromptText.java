package dev.seafog.examples.terminal;

import dev.seafog.ai.play.Session;
import dev.seafog.ai.prompt.Command;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Words a prompt, and its help, for a terminal. */
final class PromptText {
  private static final int WIDEST_USAGE = 28;

  private PromptText() {}

  /** Returns the question and how to answer it. */
  static List<String> lines(Prompt prompt) {
    List<String> lines = new ArrayList<>();
    for (String line : prompt.text().lines().toList()) {
      String indent = line.substring(0, line.length() - line.stripLeading().length());
      lines.addAll(Console.fold(indent, line.strip()));
    }
    String hint = hint(prompt.form());
    int last = lines.size() - 1;
    if (last >= 0 && lines.get(last).length() + hint.length() < Console.WIDTH) {
      lines.set(last, lines.get(last) + " " + hint);
    } else {
      lines.addAll(Console.fold("", hint));
    }
    return lines;
  }

  private static String hint(Form form) {
    List<String> ways = new ArrayList<>();
    if (form instanceof Form.Choice choice) {
      for (Form.Option option : choice.options()) {
        String key = choice.numbered() ? String.valueOf(ways.size() + 1) : option.id();
        ways.add(key.equals(option.label()) ? key : key + " = " + option.label());
      }
      return "(" + String.join("; ", ways) + ")";
    } else if (form instanceof Form.Commands sheet) {
      ways.addAll(SheetText.otherVerbs(sheet));
      ways.add("help");
      if (sheet.commands().stream().anyMatch(Command::isRare)) {
        ways.add("more");
      }
      return "(Enter goes on; " + String.join(", ", ways) + ")";
    }
    return "(Type " + form.hint() + ".)";
  }

  static String cue(Prompt prompt) {
    return prompt
        .usual()
        .filter(usual -> !usual.isEmpty())
        .map(usual -> "[" + usual + "] > ")
        .orElse("> ");
  }

  static void help(Console console, Session session, Prompt prompt) {
    if (prompt.form() instanceof Form.Commands sheet) {
      entry(console, "(an empty line)", "Accept the sheet and go on.");
      commands(console, sheet, false);
      entry(console, "more [ROW]", "List the rarer commands, or all that one row can do.");
      console.line("Put several commands on one line with semicolons between.");
    } else {
      console.paragraph("", "Type " + prompt.form().hint() + ".");
    }
    console.line("At any time:");
    entry(console, "map", "Show the chart and the forces.");
    entry(console, "score", "Show the aim, and the points by cause.");
    entry(
        console, "log [TURN or all]", "Tell the latest news in full, or a turn's, or the game's.");
    entry(console, "why [WORDS]", "Give the latest reasons, or those that mention the words.");
    entry(console, "undo", "Take back the last answer.");
    entry(
        console,
        "undo turn",
        "Go back to "
            + (session.canUndo() ? startOf(session.turnToUndo()) : "a turn's start")
            + ".");
    entry(console, "redo", "Put back what was just undone.");
    entry(console, "quit", "Stop. The game is already saved.");
  }

  static String startOf(int turn) {
    return "the start of " + Narrator.turn(turn).toLowerCase(Locale.ROOT);
  }

  /** Lists the rare commands, or one row's. */
  static void more(Console console, Prompt prompt, String row) {
    if (prompt.form() instanceof Form.Commands sheet && !row.isEmpty()) {
      SheetText.detail(console, prompt, sheet, row);
    } else if (prompt.form() instanceof Form.Commands sheet
        && sheet.commands().stream().anyMatch(Command::isRare)) {
      commands(console, sheet, true);
    } else {
      console.line("There are no more commands here than help lists.");
    }
  }

  private static void commands(Console console, Form.Commands sheet, boolean rare) {
    sheet.commands().stream()
        .filter(command -> command.isRare() == rare)
        .forEach(command -> entry(console, command.usage(), command.help()));
  }

  static void entry(Console console, String usage, String help) {
    if (usage.length() > WIDEST_USAGE) {
      console.line("  " + usage);
    }
    console.paragraph("  %-30s".formatted(usage.length() > WIDEST_USAGE ? "" : usage), help);
  }
}
