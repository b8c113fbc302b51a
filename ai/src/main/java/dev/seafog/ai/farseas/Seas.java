package dev.seafog.ai.farseas;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A game on the chart.
 *
 * @param moved the Allied squadron that has made this turn's first move
 * @param pile the face-down Allied ships from the top down: the game's one secret
 * @param sunk the ships of both sides that are lost
 * @param home the German ships that have reached Germany
 * @param wrecked the stations that raids have put out of action
 * @param alarm how much of each area's traffic is keeping to port
 */
record Seas(
    Clock clock,
    List<Raider> raiders,
    List<Force> forces,
    Optional<String> moved,
    List<String> pile,
    List<String> sunk,
    List<String> home,
    List<String> wrecked,
    Map<Integer, Integer> alarm,
    int merchants,
    int germanPoints,
    int alliedPoints)
    implements Position<Seas> {

  static Seas start(Side lead, int alliedPoints) {
    return new Seas(
        Clock.start(lead),
        List.of(),
        List.of(),
        Optional.empty(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        Map.of(),
        0,
        0,
        alliedPoints);
  }

  @Override
  public Seas with(Clock newClock, List<Raider> newRaiders) {
    return edit(
        d -> {
          d.clock = newClock;
          d.raiders = newRaiders;
        });
  }

  Seas edit(Consumer<Draft> change) {
    Draft d = new Draft(this);
    change.accept(d);
    return new Seas(
        d.clock,
        d.raiders,
        d.forces,
        d.moved,
        d.pile,
        d.sunk,
        d.home,
        d.wrecked,
        d.alarm,
        d.merchants,
        d.germanPoints,
        d.alliedPoints);
  }

  /** Returns the ships in an area that have a duty. A squadron on the chart always searches. */
  List<String> alliesIn(int area, Duty duty) {
    List<String> ships = new ArrayList<>();
    for (Force force : forces) {
      if (force.area() == area && force.duty() == duty) {
        ships.addAll(force.ships());
      }
    }
    return ships;
  }

  static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** The next state in the making. Its collections are replaced, never changed. */
  static final class Draft {
    Clock clock;
    List<Raider> raiders;
    List<Force> forces;
    Optional<String> moved;
    List<String> pile;
    List<String> sunk;
    List<String> home;
    List<String> wrecked;
    Map<Integer, Integer> alarm;
    int merchants;
    int germanPoints;
    int alliedPoints;

    private Draft(Seas seas) {
      clock = seas.clock;
      raiders = seas.raiders;
      forces = seas.forces;
      moved = seas.moved;
      pile = seas.pile;
      sunk = seas.sunk;
      home = seas.home;
      wrecked = seas.wrecked;
      alarm = seas.alarm;
      merchants = seas.merchants;
      germanPoints = seas.germanPoints;
      alliedPoints = seas.alliedPoints;
    }
  }
}
