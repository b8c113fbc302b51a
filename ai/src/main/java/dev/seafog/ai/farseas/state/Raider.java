package dev.seafog.ai.farseas.state;

import static dev.seafog.core.Immutables.plus;

import dev.seafog.tables.farseas.Action;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A German group at sea: a squadron, or a ship by itself.
 *
 * @param from the area in which its latest move began
 * @param area where it is
 * @param marks what has happened to it this turn
 * @param order what it does this turn, once that is settled
 */
@RecordBuilder
public record Raider(
    String id, List<String> ships, int from, int area, List<Mark> marks, Optional<Action> order)
    implements RaiderBuilder.With {
  /** The area of a group that has not been placed. */
  public static final int NOWHERE = 0;

  /** What can happen to a group in a turn. */
  public enum Mark {
    MOVED,
    FOUND,
    SURPRISING,
    FIGHTING_ESCORT,
    HOMEWARD
  }

  public Raider {
    ships = List.copyOf(ships);
    marks = List.copyOf(marks);
  }

  public static Raider of(String id, List<String> ships) {
    return new Raider(id, ships, NOWHERE, NOWHERE, List.of(), Optional.empty());
  }

  /** Returns the groups without some ships, and without any group that this leaves empty. */
  public static List<Raider> without(List<Raider> raiders, List<String> gone) {
    return raiders.stream()
        .map(r -> r.withShips(r.ships.stream().filter(ship -> !gone.contains(ship)).toList()))
        .filter(r -> !r.ships.isEmpty())
        .toList();
  }

  public static List<String> shipsOf(List<Raider> raiders) {
    return raiders.stream().flatMap(raider -> raider.ships.stream()).toList();
  }

  static String savedFlagship(Map<String, Object> saved) {
    return ((List<?>) Objects.requireNonNull(saved.get("ships"))).get(0).toString();
  }

  public String flagship() {
    return ships.get(0);
  }

  public String name() {
    return ships.size() == 1 ? flagship() : flagship() + "'s squadron";
  }

  public boolean isPlaced() {
    return area != NOWHERE;
  }

  /** Returns its area as counters and payloads name it. */
  public String place() {
    return isPlaced() ? Integer.toString(area) : "";
  }

  /** Returns the area in which it began the turn. */
  public int origin() {
    return is(Mark.MOVED) ? from : area;
  }

  public boolean is(Mark mark) {
    return marks.contains(mark);
  }

  public Raider marked(Mark mark) {
    return is(mark) ? this : withMarks(plus(marks, mark));
  }

  public Raider movedTo(int to) {
    return withFrom(origin()).withArea(to).marked(Mark.MOVED);
  }

  public Raider ordered(Action action) {
    return withOrder(Optional.of(action));
  }

  /** Returns it ready for a new turn. */
  public Raider rested() {
    return withMarks(List.of()).withOrder(Optional.empty());
  }
}
