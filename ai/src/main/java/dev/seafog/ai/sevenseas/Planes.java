package dev.seafog.ai.sevenseas;

import static dev.seafog.core.Immutables.fold;

import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Some aircraft, by type. Immutable. */
public record Planes(int fighters, int diveBombers, int torpedoBombers) {
  /** The most planes of one type in one place. */
  public static final int MAX = 999;

  /** No planes. */
  public static final Planes NONE = new Planes(0, 0, 0);

  /** A type that a file leaves out has none. */
  static final Planes DEFAULTS = NONE;

  static final Planes FIGHTER = new Planes(1, 0, 0);
  static final Planes DIVE_BOMBER = new Planes(0, 1, 0);
  static final Planes TORPEDO_BOMBER = new Planes(0, 0, 1);

  /** Checks that each number is from 0 to {@link #MAX}. */
  public Planes {
    Require.range("The number of fighters", fighters, 0, MAX);
    Require.range("The number of dive bombers", diveBombers, 0, MAX);
    Require.range("The number of torpedo bombers", torpedoBombers, 0, MAX);
  }

  /** Returns the number of bombers of both types. */
  public int bombers() {
    return diveBombers + torpedoBombers;
  }

  /** Returns the number of planes. */
  public int total() {
    return fighters + bombers();
  }

  /** Returns these and some more. */
  public Planes plus(Planes more) {
    return new Planes(
        fighters + more.fighters,
        diveBombers + more.diveBombers,
        torpedoBombers + more.torpedoBombers);
  }

  /** Returns these without some others; a type that runs out stays at none. */
  public Planes less(Planes lost) {
    return new Planes(
        Math.max(0, fighters - lost.fighters),
        Math.max(0, diveBombers - lost.diveBombers),
        Math.max(0, torpedoBombers - lost.torpedoBombers));
  }

  /** Returns these bombers with some number of fighters. */
  public Planes withFighters(int number) {
    return new Planes(number, diveBombers, torpedoBombers);
  }

  /** Returns each plane by itself: dive bombers, torpedo bombers, then fighters. */
  public List<Planes> oneByOne() {
    List<Planes> planes = new ArrayList<>(Collections.nCopies(diveBombers, DIVE_BOMBER));
    planes.addAll(Collections.nCopies(torpedoBombers, TORPEDO_BOMBER));
    planes.addAll(Collections.nCopies(fighters, FIGHTER));
    return planes;
  }

  /** Returns the planes of several groups together. */
  public static Planes sum(Collection<Planes> groups) {
    return fold(NONE, groups, (sum, group) -> group.total() == 0 ? sum : sum.plus(group));
  }

  /** Returns the numbers as facts, for an event or a counter. */
  public Facts facts() {
    return Facts.of("fighters", fighters)
        .with("dive-bombers", diveBombers)
        .with("torpedo-bombers", torpedoBombers);
  }

  /** Returns, for example, {@code 1 fighter and 3 dive bombers}. */
  @Override
  public String toString() {
    List<String> types =
        Stream.of(
                Words.count(fighters, "fighter"),
                Words.count(diveBombers, "dive bomber"),
                Words.count(torpedoBombers, "torpedo bomber"))
            .filter(type -> !type.startsWith("0"))
            .toList();
    return types.isEmpty() ? "no planes" : Words.and(types);
  }
}
