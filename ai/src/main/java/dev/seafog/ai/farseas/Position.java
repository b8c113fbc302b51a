package dev.seafog.ai.farseas;

import java.util.List;
import java.util.function.UnaryOperator;

/** What the rules need of a game's state, whether on a chart or at the table. */
interface Position<S extends Position<S>> {
  Clock clock();

  List<Raider> raiders();

  S with(Clock clock, List<Raider> raiders);

  default S nextPhase() {
    return with(clock().next(), raiders());
  }

  /** Changes the group that a ship leads. */
  default S changing(Raider raider, UnaryOperator<Raider> change) {
    return with(
        clock(),
        raiders().stream()
            .map(r -> r.flagship().equals(raider.flagship()) ? change.apply(r) : r)
            .toList());
  }

  default List<Raider> raidersIn(int area) {
    return raiders().stream().filter(raider -> raider.area() == area).toList();
  }

  /** Returns the areas that hold German ships, in rising order. */
  default List<Integer> germanAreas() {
    return raiders().stream()
        .map(Raider::area)
        .filter(a -> a != Raider.NOWHERE)
        .distinct()
        .sorted()
        .toList();
  }
}
