package dev.seafog.ai.play;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Chart;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a scenario is to be played: the seed, who plays each side, and with which dice. At first,
 * each side has its default doctrine and the dice are seeded.
 *
 * <pre>{@code
 * Session session = Setup.of(scenario, 1916).withPlayer("british").withTypedDice().start();
 * Result result = Setup.of(scenario, 1916).withDoctrine("german", "raider").playOut();
 * }</pre>
 *
 * <p>Immutable; threads may share it.
 */
public final class Setup {
  /** A side's doctrine, and whether it is the caller's own rather than one of the game's. */
  record Seat(Commander commander, boolean own) {}

  final Map<String, Seat> seats;
  private final Scenario scenario;
  private final Game<?> game;
  private final List<String> sides;
  private final long seed;
  private final List<String> players;
  private final boolean typedDice;

  private Setup(
      Scenario scenario,
      Game<?> game,
      long seed,
      List<String> players,
      Map<String, Seat> seats,
      boolean typedDice) {
    this.scenario = scenario;
    this.game = game;
    this.sides = game.sides();
    this.seed = seed;
    this.players = players;
    this.seats = seats;
    this.typedDice = typedDice;
  }

  /** Sets up a scenario with the seed that all its untyped rolls follow from. */
  public static Setup of(Scenario scenario, long seed) {
    Game<?> game = scenario.game();
    Map<String, Seat> seats = new LinkedHashMap<>();
    for (String side : game.sides()) {
      game.commanders(side).stream()
          .findFirst()
          .ifPresent(c -> seats.put(side, new Seat(c, false)));
    }
    return new Setup(scenario, game, seed, List.of(), seats, false);
  }

  /** Returns this set-up with another seed. */
  public Setup withSeed(long seed) {
    return new Setup(scenario, game, seed, players, seats, typedDice);
  }

  /** Returns this set-up with a person playing a side, besides any that they already play. */
  public Setup withPlayer(String side) {
    List<String> more = Stream.concat(players.stream(), Stream.of(side(side))).distinct().toList();
    return new Setup(scenario, game, seed, more, seats, typedDice);
  }

  /** Returns this set-up with the player rolling every die that they may see. */
  public Setup withTypedDice() {
    return new Setup(scenario, game, seed, players, seats, true);
  }

  /**
   * Returns this set-up with one of the game's doctrines, by name, for a side.
   *
   * @throws BadInputException if the game has no such side or doctrine
   */
  public Setup withDoctrine(String side, String name) {
    List<Commander> known = game.commanders(side(side));
    return seat(
        side,
        new Seat(Words.choose(side(side) + " doctrine", name, known, Commander::name), false));
  }

  /**
   * Returns this set-up with the caller's own doctrine for a side. Pass it again to resume a save.
   */
  public Setup withDoctrine(String side, Commander commander) {
    seats.forEach(
        (other, seat) ->
            Require.that(
                other.equals(side(side))
                    || !seat.own()
                    || seat.commander().equals(commander)
                    || !seat.commander().name().equals(commander.name()),
                "A save knows doctrines by name, and the %s side has another called %s. Use renamed.",
                other,
                commander));
    return seat(side, new Seat(commander, true));
  }

  private Setup seat(String side, Seat seat) {
    Map<String, Seat> changed = new LinkedHashMap<>(seats);
    changed.put(side(side), seat);
    return new Setup(scenario, game, seed, players, changed, typedDice);
  }

  /** Starts the game and runs it to its first prompt, or to its end if it needs no answers. */
  public Session start() {
    return new Session(Timeline.start(this, game));
  }

  /**
   * Plays to the end and keeps no log. The game is the one that {@link #start} plays.
   *
   * @throws BadInputException if the game needs a person's answers
   */
  public Result playOut() {
    return playOut(game);
  }

  private <S extends Record> Result playOut(Game<S> rules) {
    return new Run<>(this, rules, Run.first(this, rules), false)
        .result.orElseThrow(
            () ->
                new BadInputException(
                    scenario.name() + " needs a player's answers, so it cannot run unattended."));
  }

  /** Returns the scenario. */
  public Scenario scenario() {
    return scenario;
  }

  /** Returns the game's sides. The first is the one that a person usually plays. */
  public List<String> sides() {
    return sides;
  }

  /** Returns the sides that a person plays. */
  public List<String> players() {
    return players;
  }

  /** Returns the seed. It gives away every secret roll, so do not show it while a game runs. */
  public long seed() {
    return seed;
  }

  /** Returns whether the player rolls the dice that they may see. */
  public boolean hasTypedDice() {
    return typedDice;
  }

  /** Returns the doctrine that a side follows. */
  public Commander commander(String side) {
    Seat seat = seats.get(side);
    if (seat == null) {
      throw new BadInputException("No doctrine can play the " + side + " side here.");
    }
    return seat.commander();
  }

  /** Returns the chart; a game at the table has none. */
  public Optional<Chart> chart() {
    return game.chart();
  }

  /** Returns the side whose view is shown. */
  String viewer() {
    return (players.isEmpty() ? sides : players).get(0);
  }

  Game<?> game() {
    return game;
  }

  String side(String typed) {
    return Words.choose("side", typed, sides, side -> side);
  }

  int indexOf(String side) {
    int index = sides.indexOf(side);
    if (index < 0) {
      throw new IllegalArgumentException("The game has no side called " + side + ".");
    }
    return index;
  }

  Map<String, Record> firstMemories() {
    Map<String, Record> memories = new LinkedHashMap<>();
    seats.forEach(
        (side, seat) ->
            seat.commander()
                .firstMemories
                .forEach((name, first) -> memories.put(side + "/" + name, first)));
    return memories;
  }
}
