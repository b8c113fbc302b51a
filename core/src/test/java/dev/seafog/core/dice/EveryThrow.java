package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.core.odds.Distribution;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Finds a rule's odds the plain way, by typing in every sequence of faces. */
final class EveryThrow {
  /** The outcome of the sequences that were cut short. */
  static final Object CUT = "cut short";

  private static final class Cut extends Error {
    Cut() {
      super(null, null, false, false);
    }
  }

  private EveryThrow() {}

  static Distribution<Object> odds(Rule<?> rule) {
    return odds(rule, Long.MAX_VALUE);
  }

  /** Cuts short any sequence that is rarer than one in so many. */
  static Distribution<Object> odds(Rule<?> rule, long rarest) {
    Distribution.Builder<Object> odds = Distribution.builder();
    List<Integer> faces = new ArrayList<>();
    List<Integer> sides = new ArrayList<>();
    do {
      sides.clear();
      long[] oneIn = {1};
      Object outcome;
      try {
        outcome =
            rule.roll(
                Dice.typed(
                    request -> {
                      if (oneIn[0] > rarest) {
                        throw new Cut();
                      } else if (sides.size() == faces.size()) {
                        faces.add(1);
                      }
                      sides.add(request.sides());
                      oneIn[0] *= request.sides();
                      return faces.get(sides.size() - 1);
                    }));
      } catch (Cut cut) {
        outcome = CUT;
      }
      odds.add(outcome, BigInteger.ONE, BigInteger.valueOf(oneIn[0]));
      while (!faces.isEmpty() && faces.get(faces.size() - 1).equals(sides.get(faces.size() - 1))) {
        faces.remove(faces.size() - 1);
      }
      if (!faces.isEmpty()) {
        faces.add(faces.remove(faces.size() - 1) + 1);
      }
    } while (!faces.isEmpty());
    return odds.build();
  }

  static void assertAgrees(Rule<?> rule) {
    assertThat(rule.odds()).isEqualTo(odds(rule));
  }
}
