package dev.seafog.ai.farseas;

import dev.seafog.tables.farseas.Action;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A German ship or squadron at sea.
 *
 * @param from the area in which its latest move began
 * @param area where it is
 * @param marks what has befallen it this turn
 * @param order what it does this turn, once that is settled
 */
record Raider(List<String> ships, int from, int area, List<Mark> marks, Optional<Action> order) {
  /** The area of a group that has not been placed. */
  static final int NOWHERE = 0;

  enum Mark {
    MOVED,
    FOUND,
    SURPRISING,
    FIGHTING_ESCORT,
    HOMEWARD
  }

  static Raider of(List<String> ships) {
    return new Raider(List.copyOf(ships), NOWHERE, NOWHERE, List.of(), Optional.empty());
  }

  /** Returns the groups without some ships, and without any group that this leaves empty. */
  static List<Raider> without(List<Raider> raiders, List<String> gone) {
    return raiders.stream()
        .map(r -> r.withShips(r.ships.stream().filter(ship -> !gone.contains(ship)).toList()))
        .filter(r -> !r.ships.isEmpty())
        .toList();
  }

  static List<String> shipsOf(List<Raider> raiders) {
    return raiders.stream().flatMap(raider -> raider.ships.stream()).toList();
  }

  /** Returns the name of its first ship, by which events know it. */
  String flagship() {
    return ships.get(0);
  }

  String name() {
    return ships.size() == 1 ? flagship() : flagship() + "'s squadron";
  }

  /** Returns the area in which it began the turn. */
  int origin() {
    return is(Mark.MOVED) ? from : area;
  }

  boolean is(Mark mark) {
    return marks.contains(mark);
  }

  Raider marked(Mark mark) {
    return is(mark)
        ? this
        : new Raider(
            ships, from, area, Stream.concat(marks.stream(), Stream.of(mark)).toList(), order);
  }

  Raider movedTo(int to) {
    return new Raider(ships, origin(), to, marks, order).marked(Mark.MOVED);
  }

  Raider ordered(Action action) {
    return new Raider(ships, from, area, marks, Optional.of(action));
  }

  Raider withShips(List<String> kept) {
    return new Raider(kept, from, area, marks, order);
  }

  /** Returns it ready for a new turn. */
  Raider rested() {
    return new Raider(ships, from, area, List.of(), Optional.empty());
  }
}
