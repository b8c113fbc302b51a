package dev.seafog.ai.play;

import dev.seafog.ai.format.LeftOutIfEmpty;
import dev.seafog.ai.format.Shape;
import dev.seafog.ai.prompt.Facts;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that an {@link Event}'s sentence says, as values. These nine kinds serve every game, and a
 * game of your own may add records through {@link Game#payloads}. A unit is named by the id of its
 * {@link Counter}, or of one of a counter's members, and a place by its hex's or area's name.
 * Immutable.
 */
public interface Payload {
  /** Returns the kind, such as {@code moved}, which is its {@code type} in JSON. */
  default String kind() {
    return Shape.tagOf(getClass());
  }

  /** Returns the ids of the units that it is about, the one that acts first. */
  default List<String> units() {
    return List.of();
  }

  /** Returns whatever else the sentence says. */
  default Facts facts() {
    return Facts.NONE;
  }

  private static List<String> named(Stream<String> ids) {
    return ids.filter(id -> !id.isEmpty()).toList();
  }

  /**
   * A unit was put on the map.
   *
   * @param unit its id
   * @param place where; empty if only the player's board knows
   * @param facts the rest
   */
  record Placed(String unit, String place, Facts facts) implements Payload {

    @Override
    public List<String> units() {
      return List.of(unit);
    }
  }

  /**
   * A unit was given an order.
   *
   * @param unit its id
   * @param order a fixed word, such as {@code pursuit} or {@code strike}
   * @param target the unit, place or heading that the order names; may be empty
   * @param facts the rest
   */
  record Ordered(String unit, String order, String target, Facts facts) implements Payload {
    @Override
    public List<String> units() {
      return List.of(unit);
    }
  }

  /**
   * A unit moved, or stayed.
   *
   * @param unit its id
   * @param speed the hexes or areas that it was to cover
   * @param path the places entered; empty at the table
   * @param facts the rest
   */
  record Moved(String unit, int speed, List<String> path, Facts facts) implements Payload {
    /** Copies the path. */
    public Moved {
      path = List.copyOf(path);
    }

    @Override
    public List<String> units() {
      return List.of(unit);
    }
  }

  /**
   * Units met, or one was sighted.
   *
   * @param place where
   * @param units their ids
   * @param facts the rest
   */
  record Met(String place, List<String> units, Facts facts) implements Payload {
    /** Copies the units. */
    public Met {
      units = List.copyOf(units);
    }
  }

  /**
   * A unit fired on, bombed or mined another.
   *
   * @param attacker its id; empty if it is no unit, or is not known
   * @param target the id of the unit attacked; empty if that is a place
   * @param hits the hits scored
   * @param facts the rest
   */
  record Attacked(String attacker, String target, int hits, Facts facts) implements Payload {
    @Override
    public List<String> units() {
      return named(Stream.of(attacker, target));
    }
  }

  /**
   * Something about a unit, or about the whole map, has a new value.
   *
   * @param unit its id; empty for the weather and the like
   * @param what a fixed word, such as {@code spotted} or {@code weather}
   * @param value a fixed word, a number or an id
   * @param facts the rest
   */
  record Changed(String unit, String what, String value, Facts facts) implements Payload {
    @Override
    public List<String> units() {
      return named(Stream.of(unit));
    }
  }

  /**
   * A ship or other unit was lost.
   *
   * @param side its side
   * @param unit its id
   * @param facts the rest
   */
  record Lost(String side, String unit, Facts facts) implements Payload {

    @Override
    public List<String> units() {
      return List.of(unit);
    }
  }

  /**
   * A side gained or lost victory points.
   *
   * @param side the side
   * @param points how many
   * @param cause a fixed word, such as {@code hits} or {@code ships-sunk}; empty in events that
   *     0.1.0 wrote
   * @param units the ids of the units that it scored with or against
   * @param facts the rest
   */
  record Scored(
      String side, double points, @LeftOutIfEmpty String cause, List<String> units, Facts facts)
      implements Payload {
    /** Copies the units. */
    public Scored {
      units = List.copyOf(units);
    }
  }

  /**
   * Anything else, such as a search that found nothing.
   *
   * @param what a fixed word, such as {@code missed}
   * @param units the ids of the units that it is about
   * @param facts the rest
   */
  record Noted(String what, List<String> units, Facts facts) implements Payload {
    /** Copies the units. */
    public Noted {
      units = List.copyOf(units);
    }
  }
}
