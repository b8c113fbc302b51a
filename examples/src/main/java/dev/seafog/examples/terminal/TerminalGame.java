package dev.seafog.examples.terminal;

import com.google.common.base.Splitter;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.core.BadInputException;
import dev.seafog.examples.io.Autosave;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Plays a session of any game in a terminal, saving after every answer. */
public final class TerminalGame {
  private final Console console;
  private final Optional<Autosave> autosave;
  private final Consumer<Session> listener;
  private final Set<String> verbsListed = new HashSet<>();
  private Session session;
  private Narrator narrator;
  private long promptShown = -1;
  private int turnCharted = Integer.MIN_VALUE;

  /**
   * Prepares to play, keeping the game in a file if one is given, and telling a listener of each
   * change.
   */
  public TerminalGame(
      Console console, Session session, Optional<Autosave> autosave, Consumer<Session> listener) {
    this.console = console;
    this.session = session;
    this.autosave = autosave;
    this.listener = listener;
    this.narrator = new Narrator(console, session);
  }

  /** Plays a new game until it ends, the player quits or the input runs out, and returns it. */
  public Session start() {
    console.line(session.setup().scenario().name());
    save();
    introduce();
    if (session.result().isPresent()) {
      narrator.story();
    } else {
      narrator.tell(session.events(), session.setup().players().isEmpty());
    }
    play();
    return session;
  }

  /** Plays on a resumed game, and returns it. */
  public Session resume() {
    console.line(session.setup().scenario().name() + ", resumed");
    introduce();
    narrator.recap();
    play();
    return session;
  }

  private void introduce() {
    listener.accept(session);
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
    while (session.prompt().isPresent()) {
      Prompt prompt = session.prompt().get();
      if (prompt.id() != promptShown) {
        show(prompt);
        promptShown = prompt.id();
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
      if (command.matches("quit|exit|help|\\?|map|why( .*)?")
          && autosave.map(Autosave::catchUp).orElse(false)) {
        follow("The game has moved on elsewhere.");
      }
      if (command.equals("quit") || command.equals("exit")) {
        return false;
      } else if (command.equals("help") || command.equals("?")) {
        PromptText.help(console, session.prompt());
      } else if (command.equals("map")) {
        map();
      } else if (command.equals("why") || command.startsWith("why ")) {
        narrator.why(line.substring("why".length()).strip());
      } else if (command.equals("undo") || command.equals("undo turn")) {
        travel(
            command.endsWith("turn") ? Session::undoTurn : Session::undo,
            "Undone. Type redo to put it back.");
      } else if (command.equals("redo")) {
        travel(Session::redo, "Redone.");
      } else if (command.startsWith("undo ")) {
        console.line("! Type undo for one answer, or undo turn.");
      } else if (prompt.form() instanceof Form.Commands && line.contains(";")) {
        for (String part : Splitter.on(';').trimResults().omitEmptyStrings().split(line)) {
          if (!answer(part)) {
            break;
          }
        }
      } else {
        answer(line);
      }
    } catch (BadInputException e) {
      console.paragraph("! ", String.valueOf(e.getMessage()));
    }
    return true;
  }

  private boolean answer(String text) {
    List<Event> events = new ArrayList<>();
    return change(
        game -> events.addAll(game.answer(game.prompt().map(Prompt::id).orElse(-1L), text)),
        () -> narrator.tell(events, session.setup().players().isEmpty()));
  }

  private void travel(Consumer<Session> inTime, String done) {
    change(
        inTime,
        () -> {
          console.line(done);
          narrator.recap();
        });
  }

  /** Makes, saves and tells a change, unless another program has moved the game on. */
  private boolean change(Consumer<Session> change, Runnable tell) {
    if (autosave.isEmpty()) {
      change.accept(session);
    } else if (!autosave.get().change(change)) {
      follow("The game had moved on elsewhere, so that was not used.");
      return false;
    }
    tellNotice();
    tell.run();
    listener.accept(session);
    return true;
  }

  private void follow(String news) {
    session = autosave.orElseThrow().session();
    narrator = new Narrator(console, session);
    promptShown = -1;
    turnCharted = Integer.MIN_VALUE;
    console.paragraph("! ", news + " This is where it stands.");
    narrator.recap();
    listener.accept(session);
  }

  private void save() {
    autosave.ifPresent(Autosave::save);
    tellNotice();
  }

  private void tellNotice() {
    autosave.flatMap(Autosave::notice).ifPresent(notice -> console.paragraph("! ", notice));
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
