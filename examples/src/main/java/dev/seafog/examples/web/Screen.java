package dev.seafog.examples.web;

import com.google.common.hash.Hashing;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Command;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.core.dice.Reason;
import dev.seafog.examples.svg.ChartPicture;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that the page is told of a game. It is built only from what a {@link Session} shows the
 * player, and never from a save or a state, so it holds no secret.
 *
 * @param game the name of the game's save
 * @param stamp names this moment of the game; a change must quote it
 * @param chart the SVG, if the game has a chart
 * @param overlays the names of the shadings on offer
 * @param frames how many views the replay has
 * @param ending the result and the seed, once the game is over
 * @param notice what the player must know about the save
 */
record Screen(
    String game,
    String stamp,
    String title,
    List<String> sides,
    List<String> players,
    View view,
    String score,
    Optional<String> chart,
    List<String> overlays,
    int frames,
    Optional<Prompt> prompt,
    boolean canUndo,
    List<Line> log,
    Optional<Ending> ending,
    Optional<String> notice) {
  /** An event, as the log tells it. */
  record Line(int turn, String rule, String text, List<Reason> reasons) {
    static Line of(Event event) {
      return new Line(event.turn(), event.rule(), event.toString(), event.reasons());
    }
  }

  /** The seed is text because JavaScript's numbers cannot hold every {@code long}. */
  record Ending(String result, String seed) {}

  /** Shows a game, with the overlay of a name if it has one, or else a frame of its replay. */
  static Screen of(
      String game, Session session, String overlay, Optional<Long> frame, Optional<String> notice) {
    Setup setup = session.setup();
    List<View> replay = session.result().isPresent() ? session.replay() : List.of();
    View view =
        frame
            .filter(index -> index >= 0 && index < replay.size())
            .map(index -> replay.get(index.intValue()))
            .orElseGet(session::view);
    List<Overlay> overlays = session.result().isPresent() ? List.of() : session.overlays();
    Optional<Overlay> shading = overlays.stream().filter(o -> o.name().equals(overlay)).findFirst();
    List<String> targets =
        session.prompt().stream().flatMap(prompt -> places(prompt.form())).distinct().toList();
    return new Screen(
        game,
        stamp(session),
        setup.scenario().name(),
        setup.sides(),
        setup.players(),
        view,
        view.score(),
        setup
            .chart()
            .map(chart -> ChartPicture.of(chart).with(view, setup.sides()).withTargets(targets))
            .map(picture -> shading.map(picture::with).orElse(picture).toSvg()),
        overlays.stream().map(Overlay::name).toList(),
        replay.size(),
        session.prompt(),
        session.canUndo(),
        session.events().stream().map(Line::of).toList(),
        session.result().map(result -> new Ending(result.toString(), Long.toString(setup.seed()))),
        notice);
  }

  /**
   * Digests what the player can see. A prompt's id alone would do within one session, but another
   * game may have been saved under the same name since a tab last looked.
   */
  static String stamp(Session session) {
    List<Object> seen =
        List.of(
            session.prompt().map(prompt -> prompt.id() + prompt.text()),
            session.view(),
            session.events().stream().map(Event::toString).toList());
    return Hashing.sha256().hashBytes(PageJson.write(seen)).toString();
  }

  /** Returns every place that a form, or a field of one of its commands, could be answered with. */
  private static Stream<String> places(Form form) {
    if (form instanceof Form.Commands sheet) {
      return sheet.commands().stream()
          .map(Command::fields)
          .flatMap(List::stream)
          .flatMap(field -> places(field.form()));
    }
    return form instanceof Form.Place place ? place.legal().stream() : Stream.empty();
  }
}
