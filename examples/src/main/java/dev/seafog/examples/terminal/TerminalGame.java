package dev.seafog.examples.terminal;

import com.google.common.base.Splitter;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.core.BadInputException;
import dev.seafog.examples.io.Autosave;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Plays a session of any game in a terminal, saving after every answer. */
public final class TerminalGame {
  private final Console console;
  private final Session session;
  private final Optional<Autosave> autosave;
  private final Narrator narrator;
  private final Set<String> verbsListed = new HashSet<>();
  private int turnCharted = Integer.MIN_VALUE;

  /** Prepares to play, keeping the game in a file if one is given. */
  public TerminalGame(Console console, Session session, Optional<Autosave> autosave) {
    this.console = console;
    this.session = session;
    this.autosave = autosave;
    this.narrator = new Narrator(console, session);
  }

  /** Plays a new game until it ends, the player quits or the input runs out. */
  public void start() {
    console.line(session.setup().scenario().name());
    save();
    introduce();
    if (session.result().isPresent()) {
      narrator.story();
    } else {
      narrator.tell(session.events(), session.setup().players().isEmpty());
    }
    play();
  }

  /** Plays on a resumed game. */
  public void resume() {
    console.line(session.setup().scenario().name() + ", resumed");
    introduce();
    narrator.recap();
    play();
  }

  private void introduce() {
    autosave
        .filter(Autosave::isCurrent)
        .ifPresent(
            keeper ->
                console.line("The game is saved in " + keeper.file() + " after every answer."));
    if (session.prompt().isPresent()) {
      console.line("At any prompt you may type help, why, map, undo, undo turn or quit.");
    }
  }

  private void play() {
    long shown = -1;
    while (session.prompt().isPresent()) {
      Prompt prompt = session.prompt().get();
      if (prompt.id() != shown) {
        show(prompt);
        shown = prompt.id();
      }
      Optional<String> line = console.read(PromptText.cue(prompt));
      if (line.isEmpty() || !obey(line.get().strip(), prompt)) {
        farewell();
        return;
      }
    }
    session.result().ifPresent(narrator::ending);
  }

  private void show(Prompt prompt) {
    narrator.heading(session.turn(), "");
    if (session.setup().chart().isPresent()
        && turnCharted != session.turn()
        && !(prompt.form() instanceof Form.Rolls)) {
      turnCharted = session.turn();
      map();
    }
    PromptText.show(console, prompt, verbsListed);
  }

  private void map() {
    View view = session.view();
    console.paragraph("  ", view.status());
    narrator.chart(view);
  }

  /** Carries out a line, and returns whether to go on. */
  private boolean obey(String line, Prompt prompt) {
    String command = line.toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
    try {
      if (command.equals("quit") || command.equals("exit")) {
        return false;
      } else if (command.equals("help") || command.equals("?")) {
        PromptText.help(console, Optional.of(prompt));
      } else if (command.equals("map")) {
        map();
      } else if (command.equals("why") || command.startsWith("why ")) {
        narrator.why(line.substring("why".length()).strip());
      } else if (command.equals("undo") || command.equals("undo turn")) {
        travel(
            command.endsWith("turn") ? session::undoTurn : session::undo,
            "Undone. Type redo to put it back.");
      } else if (command.equals("redo")) {
        travel(session::redo, "Redone.");
      } else if (command.startsWith("undo ")) {
        console.line("! Type undo for one answer, or undo turn.");
      } else if (prompt.form() instanceof Form.Commands && line.contains(";")) {
        Splitter.on(';').trimResults().omitEmptyStrings().split(line).forEach(this::answer);
      } else {
        answer(line);
      }
    } catch (BadInputException e) {
      console.paragraph("! ", String.valueOf(e.getMessage()));
    }
    return true;
  }

  private void answer(String text) {
    List<Event> events = session.answer(session.prompt().map(Prompt::id).orElse(-1L), text);
    save();
    narrator.tell(events, session.setup().players().isEmpty());
  }

  private void travel(Runnable inTime, String done) {
    inTime.run();
    save();
    console.line(done);
    narrator.recap();
  }

  private void save() {
    autosave
        .flatMap(keeper -> keeper.save(session))
        .ifPresent(notice -> console.paragraph("! ", notice));
  }

  private void farewell() {
    if (!autosave.map(Autosave::isCurrent).orElse(true)) {
      save();
    }
    autosave.ifPresent(
        keeper ->
            console.line(
                keeper.isCurrent()
                    ? "\nCarry on with: seafog resume " + keeper.file()
                    : "\nThe latest answers are not saved."));
  }
}
