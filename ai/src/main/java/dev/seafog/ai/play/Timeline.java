package dev.seafog.ai.play;

import dev.seafog.ai.prompt.Prompt;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.dice.Dice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** A session's past and present: its log, and the frames that undo can go back to. */
final class Timeline<S extends Record> {
  /** The turns with answers in them that undo reaches back over, the present one included. */
  private static final int TURNS_KEPT = 11;

  final Setup setup;
  final Game<S> game;
  final List<Event> log = new ArrayList<>();
  final List<View> replay = new ArrayList<>();

  /** The finished steps that took answers, oldest first. */
  final List<Frame<S>> past = new ArrayList<>();

  /** The answers that each undo since the last new answer took back, the latest first. */
  final Deque<List<Script.Answer>> undone = new ArrayDeque<>();

  Frame<S> now;
  long promptId;
  Optional<Prompt> prompt = Optional.empty();
  Optional<Result> result = Optional.empty();

  Timeline(Setup setup, Game<S> game, Frame<S> now) {
    this.setup = setup;
    this.game = game;
    this.now = now;
  }

  static <S extends Record> Timeline<S> start(Setup setup, Game<S> game) {
    Timeline<S> timeline = new Timeline<>(setup, game, Run.first(setup, game));
    SavedTypes.check(setup, game, timeline.now);
    timeline.commit(timeline.run(timeline.now), 1);
    return timeline;
  }

  void answer(Script.Answer answer) {
    List<Script.Answer> answers = new ArrayList<>(now.answers());
    answers.add(answer);
    commit(run(now.withAnswers(answers)), idAfter(answer.text()));
  }

  /**
   * An id follows from all that was done before, so that even two games resumed from one save part
   * ways. It fits in a double, for JSON's sake.
   */
  long idAfter(String action) {
    return Dice.streamSeed(promptId, action.hashCode()) >>> 12;
  }

  boolean canRedo() {
    return !undone.isEmpty();
  }

  void redo() {
    Require.that(canRedo(), "There is nothing to redo.");
    undone.pop().forEach(this::answer);
  }

  boolean canUndo() {
    return !past.isEmpty() || !now.answers().isEmpty();
  }

  /** Takes back the last answer, or every answer of the turn that it was given in. */
  void undo(boolean wholeTurn) {
    Require.that(canUndo(), "There is nothing to undo.");
    int kept = now.answers().isEmpty() ? past.size() - 1 : past.size();
    Frame<S> frame = now.answers().isEmpty() ? past.get(kept) : now;
    while (wholeTurn && kept > 0 && past.get(kept - 1).turn() == frame.turn()) {
      frame = past.get(--kept);
    }
    List<Script.Answer> answers = frame.answers();
    Run<S> run = rerun(frame.withAnswers(answers.subList(0, wholeTurn ? 0 : answers.size() - 1)));
    List<Script.Answer> taken =
        Stream.concat(past.subList(kept, past.size()).stream(), Stream.of(now))
            .flatMap(f -> f.answers().stream())
            .toList();
    undone.push(taken.subList(run.start.answers().size(), taken.size()));
    past.subList(kept, past.size()).clear();
    commit(run, idAfter("\nundo"));
  }

  /** Runs a frame that may have been saved under other rules, whose answers may no longer fit. */
  Run<S> rerun(Frame<S> frame) {
    try {
      return run(frame);
    } catch (BadInputException misfit) {
      LoggerFactory.getLogger(Timeline.class).info("Recorded answers no longer fit", misfit);
      Run<S> run =
          run(
              new Frame<>(
                  frame.state(),
                  frame.memories(),
                  frame.turn(),
                  frame.step(),
                  frame.events() + 1,
                  frame.views(),
                  List.of()));
      String text =
          "The answers recorded for this step no longer fit the rules, so it starts again.";
      log.subList(frame.events(), log.size()).clear();
      log.add(
          new Event(
              frame.turn(),
              "save",
              Optional.empty(),
              text,
              Optional.empty(),
              List.of(),
              List.of()));
      return run;
    }
  }

  private Run<S> run(Frame<S> frame) {
    return new Run<>(setup, game, frame, true);
  }

  @SuppressWarnings(
      "ReferenceEquality") // A run that finished no step ends on its very first frame.
  void commit(Run<S> run, long id) {
    log.subList(run.start.events(), log.size()).clear();
    log.addAll(run.events);
    replay.subList(run.start.views(), replay.size()).clear();
    replay.addAll(run.views);
    if (run.end != run.start && !run.start.answers().isEmpty()) {
      past.add(run.start);
      forgetOldTurns();
    }
    now = run.end;
    result = run.result;
    promptId = id;
    prompt = run.waiting.map(script -> script.prompt(promptId));
  }

  private void forgetOldTurns() {
    int turns = 1;
    for (int i = past.size() - 1; i > 0; i--) {
      if (past.get(i - 1).turn() != past.get(i).turn() && ++turns > TURNS_KEPT) {
        past.subList(0, i).clear();
        return;
      }
    }
  }
}
