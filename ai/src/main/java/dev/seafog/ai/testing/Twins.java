package dev.seafog.ai.testing;

import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Scenario;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Plays a game beside a twin whose hidden facts were changed, and compares what one side sees. */
final class Twins<S extends Record> {
  private static final int FORKS = 6;
  private static final int MAX_ANSWERS = 20_000;

  private final Setup setup;
  private final String side;
  private final Game<S> game;
  private final UnaryOperator<S> disguise;
  private final Predicate<Event> reveals;

  @SuppressWarnings("unchecked") // Checked against the first state.
  Twins(
      Setup setup,
      String side,
      Class<S> state,
      UnaryOperator<S> disguise,
      Predicate<Event> reveals) {
    this.setup = setup;
    this.side = side;
    this.game = (Game<S>) setup.scenario().game();
    this.disguise = disguise;
    this.reveals = reveals;
    Checks.that(
        state.isInstance(game.start()), "The game's state is not a " + state.getSimpleName());
  }

  /** Compares with the side played by a person and by its doctrine. Returns the twins made. */
  int compare(int turns) {
    int compared = 0;
    for (boolean byPlayer : setup.players().isEmpty() ? List.of(true, false) : List.of(true)) {
      Watched plain = new Watched(Optional.empty());
      plain.play(byPlayer, turns);
      List<S> hiding = plain.states.stream().filter(s -> !disguise.apply(s).equals(s)).toList();
      for (S state : hiding) {
        Checks.same(
            game.view(state, side),
            game.view(disguise.apply(state), side),
            "A view gives away a hidden fact.");
      }
      for (S fork : Dice.seeded(setup.seed()).draw("", hiding, FORKS)) {
        Checks.same(
            game.overlays(fork, side),
            game.overlays(disguise.apply(fork), side),
            "An overlay gives away a hidden fact.");
        Watched twin = new Watched(Optional.of(fork));
        twin.play(byPlayer, turns);
        compareSeen(plain.seen, twin.seen);
        compared++;
      }
    }
    return compared;
  }

  private void compareSeen(List<Object> plain, List<Object> twin) {
    for (int i = 0; i < Math.min(plain.size(), twin.size()); i++) {
      Object a = plain.get(i);
      Object b = twin.get(i);
      if (!a.equals(b)
          && Stream.of(a, b)
              .anyMatch(o -> o instanceof Result || (o instanceof Event e && reveals.test(e)))) {
        return;
      }
      Checks.same(a, b, "The " + side + " side can tell two games apart by their hidden facts.");
    }
  }

  /** The game, with one state swapped for its disguise, noting all that the side sees. */
  private final class Watched implements Scenario, Game<S> {
    final Set<S> states = new LinkedHashSet<>();
    final List<Object> seen = new ArrayList<>();
    private final Optional<S> fork;

    Watched(Optional<S> fork) {
      this.fork = fork;
    }

    void play(boolean byPlayer, int turns) {
      Setup watched = Setup.of(this, setup.seed());
      for (String each : setup.sides()) {
        if (!game.commanders(each).isEmpty()) {
          watched = watched.withDoctrine(each, setup.commander(each));
        }
      }
      Session session = (byPlayer ? watched.withPlayer(side) : watched).start();
      note(session.events());
      RandomPlayer player = new RandomPlayer(setup.seed());
      int firstTurn = session.turn();
      for (int i = 0; session.prompt().isPresent() && session.turn() - firstTurn < turns; i++) {
        Checks.that(i < MAX_ANSWERS, "The game is still running after 20,000 answers.");
        Prompt prompt = session.prompt().get();
        seen.add(List.of(prompt, session.view()));
        try {
          note(session.answer(prompt.id(), player.next(prompt.form())));
        } catch (BadInputException refusal) {
          seen.add(String.valueOf(refusal.getMessage()));
        }
      }
      session.result().ifPresent(seen::add);
    }

    private void note(List<Event> events) {
      events.stream().filter(event -> event.isVisibleTo(side)).forEach(seen::add);
    }

    @Override
    public S step(S state, Step step) {
      S next = game.step(state, step);
      states.add(next);
      return fork.filter(next::equals).map(disguise).orElse(next);
    }

    @Override
    public String kind() {
      return setup.scenario().kind();
    }

    @Override
    public String name() {
      return setup.scenario().name();
    }

    @Override
    public Game<?> game() {
      return this;
    }

    @Override
    public List<String> sides() {
      return game.sides();
    }

    @Override
    public List<Commander> commanders(String side) {
      return game.commanders(side);
    }

    @Override
    public S start() {
      return game.start();
    }

    @Override
    public int turn(S state) {
      return game.turn(state);
    }

    @Override
    public Optional<Result> result(S state) {
      return game.result(state);
    }

    @Override
    public View view(S state, String side) {
      return game.view(state, side);
    }
  }
}
