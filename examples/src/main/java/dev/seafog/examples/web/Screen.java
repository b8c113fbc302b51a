package dev.seafog.examples.web;

import com.google.common.hash.Hashing;
import dev.seafog.ai.GameJson;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.View;
import dev.seafog.examples.svg.ChartPicture;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.util.RawValue;

/**
 * All that the page is told of a game. It is built only from what a {@link Session} shows the
 * player, and never from a save or a state, so it holds no secret. Each raw value is {@link
 * GameJson}'s.
 *
 * @param game the name of the game's save
 * @param stamp names this moment of the game; a change must quote it
 * @param landmarks a view of the markers that stay put
 * @param picture the SVG, if the game has a chart
 * @param overlays the names of the shadings on offer
 * @param frames how many views the replay has
 * @param turnToUndo the turn to whose start undo can go, if there is anything to undo
 * @param notice what the player must know about the save
 */
record Screen(
    String game,
    String stamp,
    String title,
    String aim,
    List<String> sides,
    List<String> players,
    RawValue view,
    RawValue landmarks,
    String score,
    Optional<String> picture,
    List<String> overlays,
    int frames,
    Optional<RawValue> prompt,
    Optional<Integer> turnToUndo,
    boolean canRedo,
    List<RawValue> log,
    Optional<Ending> ending,
    Optional<String> notice) {
  /**
   * How a game ended.
   *
   * @param causes the points by side, and then by cause
   * @param seed text, because JavaScript's numbers cannot hold every {@code long}
   */
  record Ending(String result, Map<String, Map<String, Double>> causes, String seed) {
    static Ending of(Result result, Session session) {
      return new Ending(
          result.toString(), session.scoreByCause(), Long.toString(session.setup().seed()));
    }
  }

  /** Shows a game, with the overlay of a name if it has one, or else a frame of its replay. */
  static Screen of(
      String game, Session session, String overlay, Optional<Long> frame, Optional<String> notice) {
    Setup setup = session.setup();
    boolean over = session.result().isPresent();
    List<View> replay = over ? session.replay() : List.of();
    Optional<View> earlier =
        frame.filter(i -> i >= 0 && i < replay.size() - 1).map(i -> replay.get(i.intValue()));
    View view = earlier.orElseGet(session::view);
    // An earlier frame shows the chart as its turn began, so its log stops short of that turn.
    List<Event> log =
        session.events().stream().filter(e -> earlier.isEmpty() || e.turn() < view.turn()).toList();
    List<Counter> landmarks = setup.landmarks(session.viewer());
    List<Overlay> overlays = over ? List.of() : session.overlays();
    Optional<Overlay> shading = overlays.stream().filter(o -> o.name().equals(overlay)).findFirst();
    return new Screen(
        game,
        stamp(session),
        setup.scenario().name(),
        setup.aim(session.viewer()),
        setup.sides(),
        setup.players(),
        new RawValue(GameJson.write(view)),
        new RawValue(GameJson.write(new View(view.turn(), "", landmarks, Map.of()))),
        view.score(),
        setup
            .chart()
            .map(chart -> ChartPicture.of(chart).with(view, setup.sides()))
            .map(picture -> picture.withLandmarks(landmarks).withTargets())
            .map(picture -> shading.map(picture::with).orElse(picture).toSvg()),
        overlays.stream().map(Overlay::name).toList(),
        replay.size(),
        session.prompt().map(GameJson::write).map(RawValue::new),
        session.canUndo() ? Optional.of(session.turnToUndo()) : Optional.empty(),
        session.canRedo(),
        log.stream().map(GameJson::write).map(RawValue::new).toList(),
        session.result().map(result -> Ending.of(result, session)),
        notice);
  }

  /**
   * Digests what the player can see. A prompt's id alone would do within one session, but another
   * game may have been saved under the same name since a tab last looked.
   */
  static String stamp(Session session) {
    String seen =
        session.prompt().map(GameJson::write).orElse("")
            + GameJson.write(session.view())
            + session.events();
    return Hashing.sha256().hashString(seen, StandardCharsets.UTF_8).toString();
  }
}
