package dev.seafog.ai.play;

import dev.seafog.ai.format.Binder;
import dev.seafog.ai.format.Document;
import dev.seafog.ai.format.Json;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A save, format 1. It holds states themselves rather than a seed to replay, so that a later change
 * to a rule cannot strand it. Parts whose types depend on the game are bound once it is known.
 *
 * @param prompt the id of the prompt that was waiting
 * @param frames the steps that undo can reach, then the present one
 */
record SaveFile(
    String seafog,
    int format,
    String kind,
    long seed,
    List<String> players,
    boolean typedDice,
    Map<String, SavedDoctrine> doctrines,
    long prompt,
    Object scenario,
    List<SavedFrame> frames,
    List<Object> log,
    List<View> replay) {
  private static final String MARK = "save";
  private static final int FORMAT = 1;
  private static final List<Class<?>> COMMON_PAYLOADS = List.of(Payload.class.getDeclaredClasses());

  record SavedDoctrine(String name, boolean own) {}

  record SavedFrame(
      int turn,
      int step,
      int events,
      int views,
      List<Script.Answer> answers,
      Object state,
      Map<String, Object> memories) {}

  static String write(Timeline<?> timeline) {
    Setup setup = timeline.setup;
    Map<String, SavedDoctrine> doctrines = new LinkedHashMap<>();
    setup.seats.forEach(
        (side, seat) ->
            doctrines.put(side, new SavedDoctrine(seat.commander().name(), seat.own())));
    List<SavedFrame> frames =
        Stream.concat(timeline.past.stream(), Stream.of(timeline.now))
            .map(
                f ->
                    new SavedFrame(
                        f.turn(),
                        f.step(),
                        f.events(),
                        f.views(),
                        f.answers(),
                        f.state(),
                        Collections.unmodifiableMap(f.memories())))
            .toList();
    return Json.write(
        new SaveFile(
            MARK,
            FORMAT,
            setup.scenario().kind(),
            setup.seed(),
            setup.players(),
            setup.hasTypedDice(),
            doctrines,
            timeline.promptId,
            setup.scenario(),
            frames,
            Collections.unmodifiableList(timeline.log),
            timeline.replay));
  }

  static Timeline<?> read(
      String text, Function<String, Class<? extends Scenario>> typeOfKind, List<Commander> own) {
    Document document = Json.readSave(text);
    Require.that(document.text("seafog").equals(Optional.of(MARK)), "This is not a Seafog save.");
    document.checkFormat("save", FORMAT);
    SaveFile save = intact(() -> new Binder().bind(document, SaveFile.class));
    Class<? extends Scenario> type = typeOfKind.apply(save.kind);
    Scenario scenario;
    try {
      scenario = new Binder().bind(save.scenario, type);
    } catch (BadInputException e) {
      throw e.in("This save of " + Words.quote(save.kind) + " is damaged, or is of another game");
    }
    Require.that(
        scenario.kind().equals(save.kind),
        "This is a save of %s, not of %s.",
        Words.quote(save.kind),
        scenario.kind());
    Setup setup = save.setUp(intact(() -> Setup.of(scenario, save.seed)), own);
    return intact(() -> save.restore(setup, setup.game()));
  }

  /** A state that was tampered with can fail anywhere in the rules, so any failure is damage. */
  private static <T> T intact(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (RuntimeException e) {
      String cause =
          e instanceof BadInputException ? e.getMessage() : "Its game does not fit the rules.";
      throw new BadInputException("This save is damaged. " + cause, e);
    }
  }

  private Setup setUp(Setup plain, List<Commander> own) {
    Setup setup = typedDice ? plain.withTypedDice() : plain;
    for (String player : players) {
      setup = setup.withPlayer(player);
    }
    for (Map.Entry<String, SavedDoctrine> seat : doctrines.entrySet()) {
      String name = seat.getValue().name();
      if (!seat.getValue().own()) {
        setup = setup.withDoctrine(seat.getKey(), name);
        continue;
      }
      List<Commander> passed = own.stream().filter(c -> c.name().equals(name)).distinct().toList();
      Require.that(
          passed.size() == 1,
          "This save needs the caller's own doctrine %s. Pass one of that name to resume it.",
          Words.quote(name));
      setup = setup.withDoctrine(seat.getKey(), passed.get(0));
    }
    return setup;
  }

  private <S extends Record> Timeline<S> restore(Setup setup, Game<S> game) {
    Binder binder = new Binder();
    game.chart().ifPresent(binder::useChart);
    binder.addKinds(Payload.class, COMMON_PAYLOADS);
    binder.addKinds(Payload.class, game.payloads());
    List<Frame<S>> restored = new ArrayList<>();
    Frame<S> first = Run.first(setup, game);
    Frame<S> last = first;
    for (SavedFrame frame : frames) {
      Require.range("A step's place in the log", frame.events(), last.events(), log.size());
      Require.range("A step's place in the replay", frame.views(), last.views(), replay.size());
      Require.that(restored.isEmpty() || !last.answers().isEmpty(), "A past step has no answers.");
      last = restore(frame, first, binder);
      restored.add(last);
      // A state that names things which its scenario lacks fails when it is looked at.
      Objects.requireNonNull(game.reveal(last.state()));
      Objects.requireNonNull(game.view(last.state(), setup.viewer()));
    }
    Require.that(!restored.isEmpty(), "It holds no state.");
    Timeline<S> timeline = new Timeline<>(setup, game, last);
    timeline.past.addAll(restored.subList(0, restored.size() - 1));
    log.forEach(event -> timeline.log.add(binder.bind(event, Event.class)));
    timeline.replay.addAll(replay);
    Run<S> run = timeline.rerun(last);
    boolean asSaved = run.start.equals(last) && run.end.equals(last);
    timeline.promptId = prompt;
    timeline.commit(run, asSaved ? prompt : timeline.idAfter("\nresume"));
    return timeline;
  }

  @SuppressWarnings("unchecked") // A state is a record, so every state has the first one's class.
  private static <S extends Record> Frame<S> restore(
      SavedFrame frame, Frame<S> first, Binder binder) {
    Map<String, Record> memories = new LinkedHashMap<>(first.memories());
    memories.replaceAll(
        (name, fresh) -> {
          Object saved = frame.memories().get(name);
          return saved == null ? fresh : binder.bind(saved, fresh.getClass());
        });
    S state = (S) binder.bind(frame.state(), first.state().getClass());
    return new Frame<>(
        state,
        memories,
        frame.turn(),
        frame.step(),
        frame.events(),
        frame.views(),
        frame.answers());
  }
}
