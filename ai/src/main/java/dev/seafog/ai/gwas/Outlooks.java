package dev.seafog.ai.gwas;

import dev.seafog.core.chart.Hex;
import dev.seafog.tables.gwas.Direction;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Remembers where a {@link Course} lately led, since a simulation passes the same hexes again and
 * again. Threads may share it: a race only works out an equal outlook twice.
 */
final class Outlooks {
  private static final int SLOTS = 1 << 12;
  private static final List<Direction> DIRECTIONS = List.of(Direction.values());

  private final Course course;
  private final @Nullable Outlook[] recent = new Outlook[SLOTS];

  Outlooks(Course course) {
    this.course = course;
  }

  Outlook from(Hex hex, int zones) {
    int slot = ((hex.row() * 33 + hex.column()) * 4 + zones) & (SLOTS - 1);
    Outlook known = recent[slot];
    if (known == null || known.zones != zones || !known.from.equals(hex)) {
      known = new Outlook(course, hex, zones);
      recent[slot] = known;
    }
    return known;
  }

  /** Where each direction leads from one hex at one speed. Tests whether a direction is allowed. */
  @SuppressWarnings("EnumOrdinal") // Only as an index, which never leaves this class.
  static final class Outlook implements Predicate<Direction> {
    private final Hex from;
    private final int zones;
    private final @Nullable Hex[] ends = new Hex[DIRECTIONS.size()];

    private Outlook(Course course, Hex from, int zones) {
      this.from = from;
      this.zones = zones;
      for (Direction direction : DIRECTIONS) {
        ends[direction.ordinal()] = course.end(from, direction, zones);
      }
    }

    @Override
    public boolean test(Direction direction) {
      return ends[direction.ordinal()] != null;
    }

    Hex end(Direction direction) {
      return Objects.requireNonNull(ends[direction.ordinal()]);
    }
  }
}
