package dev.seafog.ai.jutland.flow;

import dev.seafog.ai.jutland.Announcement;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Victory;
import dev.seafog.ai.jutland.state.Phase;
import dev.seafog.ai.jutland.state.Sailed;
import dev.seafog.ai.jutland.state.Variant;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.PhasedGame;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.chart.Chart;
import dev.seafog.tables.jutland.JutlandTables;
import dev.seafog.tables.jutland.Weather;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The one flow of rules for strategic movement (J3) and hidden search (J6 to J9), at the table and
 * on a chart.
 *
 * @param <S> the state that the box keeps
 */
public final class SequenceOfPlay<S extends Record & PhasedGame.Timed<S, Phase>>
    extends PhasedGame<S, Phase> {
  private final Box<S> box;
  private final Function<Side, List<Commander>> commanders;

  public SequenceOfPlay(Box<S> box, Function<Side, List<Commander>> commanders) {
    super(Side.names(), Phase.OVER);
    this.box = box;
    this.commanders = commanders;
    setUp(Phase.SET_UP, this::open);
    eachTurn(
        Phase.MOVEMENT, (state, step) -> box.move(state, step, moved -> afterMoving(moved, step)));
    eachTurn(Phase.BATTLE, box::fight);
    atEnd(Phase.VICTORY, this::close);
  }

  private S open(S before, Step step) {
    S state = box.setUp(before, step);
    if (box.variant(state) == Variant.BATTLE) {
      note(
          "J2",
          "screens-in-sight",
          "Set the screens in sight of each other, and play until none are in sight.",
          step);
    } else {
      note(
          "J10",
          "no-opening-move",
          "There is no opening move: both fleets lie in port and must raise steam.",
          step);
    }
    if (box.variant(state) == Variant.HIDDEN_SEARCH && box.chart().isEmpty()) {
      note(
          "J9",
          "coastal-waters",
          "The box's rules give a position away only in coastal waters.",
          step);
    }
    return state;
  }

  private static void note(String rule, String what, String text, Step step) {
    step.report(rule, () -> new Payload.Noted(what, List.of(), Facts.NONE), () -> text);
  }

  private S afterMoving(S moved, Step step) {
    S state = announce(moved, step);
    state = box.search(state, step);
    state = scoreCoast(state, step);
    return box.aftermath(state, step);
  }

  /** J11. */
  private S announce(S state, Step step) {
    if (box.variant(state) == Variant.BATTLE) {
      return state;
    }
    Announcement said = Announcement.of(box.heavyBoilers(state));
    if (!said.equals(Announcement.QUIET) || box.isSilenceNews(state)) {
      step.report(
          "J11",
          () -> new Payload.Noted("announcement", List.of(), Counters.facts(said)),
          said::toString);
    }
    return box.announced(state, said);
  }

  /** Rolls the weather, which J7 must know before the marks are compared. */
  public static Weather rollWeather(JutlandTables tables, int until, Step step) {
    Weather weather = tables.weather().roll(step.dice());
    step.report(
        "Q1",
        () ->
            new Payload.Changed("", "weather", weather.toString(), Facts.NONE.with("until", until)),
        () -> "The weather will be " + weather + " through hour " + until + ".");
    return weather;
  }

  /** J3. */
  private S scoreCoast(S state, Step step) {
    int squadrons = box.squadronsOffCoast(state);
    if (squadrons == 0) {
      return state;
    }
    Scoring.offTheCoast(squadrons, step);
    return box.shownOffCoast(state, squadrons);
  }

  /** J4 and J5. */
  private S close(S state, Step step) {
    Scoring.close(box.variant(state), box.score(state), step);
    return state;
  }

  @Override
  protected boolean isLastTurn(S state) {
    return box.isLastTurn(state);
  }

  @Override
  protected Result score(S state) {
    return Scoring.result(box.variant(state), box.score(state), box.figures(state));
  }

  /** J5: a German tactical victory is nobody's win. */
  @Override
  public boolean wins(String side, Result result) {
    return Stream.of(Victory.values())
        .filter(victory -> victory.toString().equals(result.name()))
        .findFirst()
        .map(victory -> victory.countsFor().equals(Optional.of(Side.named(side))))
        .orElseGet(() -> super.wins(side, result));
  }

  @Override
  public List<String> resultNames() {
    return Stream.of(Victory.values()).map(Victory::toString).toList();
  }

  @Override
  public List<Commander> commanders(String side) {
    return commanders.apply(Side.named(side));
  }

  @Override
  public S start() {
    return box.start();
  }

  @Override
  public String aim(String side) {
    return box.aim(Side.named(side));
  }

  @Override
  public View view(S state, String side) {
    return box.view(state, Side.named(side));
  }

  @Override
  public View reveal(S state) {
    return box.reveal(state);
  }

  @Override
  public List<Overlay> overlays(S state, String side) {
    return box.overlays(state, Side.named(side));
  }

  @Override
  public List<Counter> landmarks(String side) {
    return box.landmarks();
  }

  @Override
  public Optional<Chart> chart() {
    return box.chart();
  }

  @Override
  public List<Class<? extends Payload>> payloads() {
    return box.chart().isPresent() ? List.of(Sailed.class) : List.of();
  }
}
