package dev.seafog.examples.web;

import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.examples.io.Autosave;
import dev.seafog.examples.io.Catalogue;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** A game in play, saved after every change. For one thread at a time. */
final class OpenGame {
  private final Session session;
  private final Autosave autosave;
  private Optional<String> notice = Optional.empty();

  private OpenGame(Session session, Autosave autosave) {
    this.session = session;
    this.autosave = autosave;
  }

  static OpenGame start(Setup setup, Path folder) {
    OpenGame game = new OpenGame(setup.start(), Autosave.in(folder, setup.scenario().name()));
    game.save();
    return game;
  }

  static OpenGame resume(Path file) {
    Autosave autosave = Autosave.resuming(file);
    return new OpenGame(Catalogue.resume(file), autosave);
  }

  Autosave autosave() {
    return autosave;
  }

  void answer(String stamp, String answer) {
    change(stamp, s -> s.answer(s.prompt().map(Prompt::id).orElse(-1L), answer));
  }

  /** Makes a change, if the page that asks for it was showing the game as it now stands. */
  void change(String stamp, Consumer<Session> change) {
    if (!stamp.equals(Screen.stamp(session))) {
      throw new Refusal(
          409, "The game had moved on, so that was not used. This is where it stands.");
    }
    change.accept(session);
    save();
  }

  private void save() {
    notice = autosave.save(session);
  }

  Screen screen(String name, String overlay, Optional<Long> frame) {
    return Screen.of(name, session, overlay, frame, notice);
  }
}
