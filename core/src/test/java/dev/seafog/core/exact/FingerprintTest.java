package dev.seafog.core.exact;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class FingerprintTest {
  private record Pair(@Nullable Object first, @Nullable Object second) {}

  /** An object without equals. */
  private static final class Box {
    @SuppressWarnings({"unused", "UnusedVariable"}) // It is read by reflection.
    final Object content;

    Box(Object content) {
      this.content = content;
    }
  }

  private static Object nested(int levels, Object innermost, UnaryOperator<Object> wrap) {
    return levels == 0 ? innermost : wrap.apply(nested(levels - 1, innermost, wrap));
  }

  private static boolean seesInto(UnaryOperator<Object> holder) {
    return Fingerprint.of(holder.apply(1)) != Fingerprint.of(holder.apply(2));
  }

  @Test
  void aValueIsImmutableAllTheWayDown() {
    List<Object> frozen = List.of(7, "fog", new Pair(null, List.of(1L)), Optional.of(Set.of(1)));
    for (Object value : frozen) {
      assertThat(List.of(value, List.of(value), Map.of(value, value)))
          .allMatch(Fingerprint::isValue);
    }
    for (Object changing : List.of(new ArrayList<>(), new Box(1), new int[0], new HashMap<>())) {
      assertThat(
              List.of(
                  changing,
                  new Pair(1, changing),
                  Optional.of(changing),
                  Map.of(changing, 1),
                  Map.of(1, changing)))
          .noneMatch(Fingerprint::isValue);
    }
  }

  @Test
  void aValueIsTrustedOnlyTwelveLevelsDeep() {
    List<UnaryOperator<Object>> wraps = List.of(List::of, x -> Map.of(x, 0), x -> Map.of(0, x));
    for (UnaryOperator<Object> wrap : wraps) {
      assertThat(Fingerprint.isValue(nested(12, 1, wrap))).isTrue();
      assertThat(Fingerprint.isValue(nested(13, 1, wrap))).isFalse();
    }
  }

  @Test
  void likeObjectsHaveOnePrintAndAChangeInsideShows() {
    List<UnaryOperator<Object>> holders =
        List.of(
            Box::new,
            x -> new Pair(0, new Box(x)),
            x -> new ArrayList<>(List.of(new Box(x))),
            x -> new HashSet<>(Set.of(new Box(x))),
            x -> Map.of("key", new Box(x)),
            x -> Map.of(new Box(x), "value"),
            x -> Optional.of(new Box(x)),
            x -> new Object[] {new Box(x)},
            x -> new StringBuilder(x.toString()).reverse(),
            x -> new AtomicInteger((Integer) x),
            x -> BitSet.valueOf(new long[] {(Integer) x}));
    for (UnaryOperator<Object> holder : holders) {
      assertThat(Fingerprint.of(holder.apply(1)))
          .isEqualTo(Fingerprint.of(holder.apply(1)))
          .isNotEqualTo(Fingerprint.of(holder.apply(2)));
    }
  }

  @Test
  void orderCountsExceptInSetsAndMaps() {
    List<BiFunction<Integer, Integer, Object>> ordered =
        List.of(List::of, Pair::new, Map::entry, (a, b) -> new int[] {a, b});
    for (BiFunction<Integer, Integer, Object> both : ordered) {
      assertThat(Fingerprint.of(both.apply(1, 2))).isNotEqualTo(Fingerprint.of(both.apply(2, 1)));
    }
    assertThat(Fingerprint.of(ImmutableSet.of(1, 2)))
        .isEqualTo(Fingerprint.of(ImmutableSet.of(2, 1)));
    assertThat(Fingerprint.of(ImmutableMap.of(1, 5, 2, 6)))
        .isEqualTo(Fingerprint.of(ImmutableMap.of(2, 6, 1, 5)));
  }

  @Test
  void everyPairOfFacesHasItsOwnPrint() {
    Set<Long> lists = new HashSet<>();
    Set<Long> sets = new HashSet<>();
    for (int a = 0; a < 20; a++) {
      for (int b = 0; b < 20; b++) {
        lists.add(Fingerprint.of(List.of(a, b, 0)));
        sets.add(Fingerprint.of(ImmutableSet.of(a, b)));
      }
    }
    assertThat(lists).hasSize(20 * 20);
    assertThat(sets).hasSize(20 * 21 / 2);
  }

  @Test
  void itLooksOnlySoFar() {
    for (UnaryOperator<Object> wrap :
        List.<UnaryOperator<Object>>of(List::of, x -> new Object[] {x})) {
      assertThat(seesInto(x -> nested(11, x, wrap))).isTrue();
      assertThat(seesInto(x -> nested(12, x, wrap))).isFalse();
    }
    assertThat(seesInto(x -> nested(2, List.of(x), Box::new))).isTrue();
    assertThat(seesInto(x -> nested(3, x, Box::new))).isFalse();
    assertThat(seesInto(x -> Collections.nCopies(256, x))).isTrue();
    assertThat(seesInto(x -> Collections.nCopies(257, x))).isFalse();
    assertThat(seesInto(x -> new ConcurrentHashMap<>(Map.of("cache", x)))).isFalse();
  }

  @Test
  void whatWasThrownIsToldByItsClassAlone() {
    Function<RuntimeException, Long> print =
        e ->
            Fingerprint.of(
                Thrown.orResult(
                    state -> {
                      throw e;
                    },
                    0));
    assertThat(print.apply(new ArithmeticException("jam")))
        .isEqualTo(print.apply(new ArithmeticException("dud")))
        .isNotEqualTo(print.apply(new IllegalStateException("jam")));
  }
}
