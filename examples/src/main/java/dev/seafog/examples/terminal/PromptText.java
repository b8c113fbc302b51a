package dev.seafog.examples.terminal;

import dev.seafog.ai.prompt.Command;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Shows a prompt, and its help, in a terminal. One piece of code serves every game. */
final class PromptText {
  private PromptText() {}

  /** A sheet's commands are listed unless they have all been listed already. */
  static void show(Console console, Prompt prompt, Set<String> verbsListed) {
    prompt
        .text()
        .lines()
        .forEach(
            line ->
                console.paragraph(
                    line.substring(0, line.length() - line.stripLeading().length()), line.strip()));
    Form form = prompt.form();
    if (form instanceof Form.Choice choice) {
      for (int i = 0; i < choice.options().size(); i++) {
        Form.Option option = choice.options().get(i);
        String key = choice.numbered() ? String.valueOf(i + 1) : option.id();
        console.paragraph(
            "  " + key + "  ",
            choice.numbered() || !key.equals(option.label()) ? option.label() : "");
      }
    } else if (form instanceof Form.Commands sheet) {
      List<String> verbs = sheet.commands().stream().map(Command::verb).toList();
      boolean listed = !verbsListed.addAll(verbs);
      console.paragraph(
          "",
          listed
              ? "(Enter to go on, or a command; help lists them.)"
              : "(Enter to go on; or " + String.join(", ", verbs) + "; help explains.)");
    } else {
      console.paragraph("", "(Type " + form.hint() + ".)");
    }
  }

  static String cue(Prompt prompt) {
    return prompt
        .usual()
        .filter(usual -> !usual.isEmpty())
        .map(usual -> "[" + usual + "] > ")
        .orElse("> ");
  }

  static void help(Console console, Optional<Prompt> prompt) {
    Optional<Form> form = prompt.map(Prompt::form);
    if (form.isPresent() && form.get() instanceof Form.Commands sheet) {
      entry(console, "(an empty line)", "Accept the sheet and go on.");
      sheet.commands().forEach(command -> entry(console, command.usage(), command.help()));
      console.line("Put several commands on one line with semicolons between.");
    } else {
      form.ifPresent(asked -> console.paragraph("", "Type " + asked.hint() + "."));
    }
    console.line("At any time:");
    entry(console, "undo", "Take back the last answer.");
    entry(console, "undo turn", "Go back to the start of the turn.");
    entry(console, "redo", "Put back what was just undone.");
    entry(
        console,
        "why [WORDS]",
        "Give the reasons for the latest orders, or for those that mention the words.");
    entry(console, "map", "Show the chart and the forces.");
    entry(console, "quit", "Stop. The game is already saved.");
  }

  private static void entry(Console console, String usage, String help) {
    if (usage.length() > 28) {
      console.line("  " + usage);
    }
    console.paragraph("  %-30s".formatted(usage.length() > 28 ? "" : usage), help);
  }
}
