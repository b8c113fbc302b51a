package dev.seafog.core.purity;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import dev.seafog.core.dice.Cup;
import dev.seafog.core.dice.Notation;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which changes to captured objects are noticed, and which objects are taken to be alike. */
@SuppressWarnings("UnusedVariable") // The fields are read by the watch.
class WatchTest {
  private static class Hull {
    private static int launched;
    int damage;
  }

  private static final class Ship extends Hull {
    String name = "Lion";
  }

  private static final class Caching {
    volatile int seen;
    transient int last;
    int hash;
  }

  private static final class Fixed {
    final int hash = 1;
    final long hashes = 2;
  }

  private static final class Hashes {
    long hashes;
  }

  private static final class Fleet extends ArrayList<String> {
    int coal;
  }

  private record Plain(int number, String word, TimeUnit unit, Double share) {}

  private record Holding(int number, Object held) {}

  /** A class's shape is read once, so it is forgotten here, or no test could see it being read. */
  private static <T> T fresh(T object) {
    try {
      Field shapes = Shape.class.getDeclaredField("SHAPES");
      shapes.setAccessible(true);
      ((ClassValue<?>) shapes.get(null)).remove(object.getClass());
      return object;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Shape has no SHAPES.", e);
    }
  }

  private static Watch watch(Object root) {
    return watch(root, 10_000);
  }

  private static Watch watch(Object root, long limit) {
    return new Watch(fresh(root), any -> false, limit);
  }

  private static <T> String after(T object, Consumer<T> change) {
    Watch watch = watch(object);
    assertThat(watch.change(10_000)).isNull();
    change.accept(object);
    return watch.change(10_000);
  }

  private static Supplier<Object> capturing(Object first, Object second) {
    return () -> List.of(first, second);
  }

  @Test
  void aChangedFieldIsNamedWithItsOwnClass() {
    assertThat(after(new Ship(), ship -> ship.name = "Tiger")).isEqualTo("the field Ship.name");
    assertThat(after(new Ship(), ship -> ship.damage++)).isEqualTo("the field Hull.damage");
    assertThat(after(new Hashes(), it -> it.hashes++)).isEqualTo("the field Hashes.hashes");
    assertThat(after(new Fleet(), fleet -> fleet.coal++)).isEqualTo("the field Fleet.coal");
    assertThat(after(new Ship(), ship -> Hull.launched++)).isNull();
  }

  @Test
  void aChangeInsideAnyCommonContainerIsNoticed() {
    assertThat(after(new Fleet(), fleet -> fleet.add("Lion"))).endsWith("captured Fleet");
    assertThat(after(new int[1], array -> array[0]++)).endsWith("captured int[]");
    assertThat(after(new String[1], array -> array[0] = "a")).endsWith("captured String[]");
    assertThat(after(new HashMap<>(), map -> map.put(1, 2))).endsWith("captured HashMap");
    assertThat(after(new AbstractMap.SimpleEntry<>(1, 2), e -> e.setValue(3))).endsWith("Entry");
    assertThat(after(new AtomicReference<>("a"), it -> it.set("b"))).endsWith("AtomicReference");
    assertThat(after(new AtomicInteger(), AtomicInteger::incrementAndGet)).endsWith("Integer");
    assertThat(after(new StringBuilder(), text -> text.append('a'))).endsWith("StringBuilder");
    assertThat(after(new BitSet(), bits -> bits.set(1))).endsWith("BitSet");
    assertThat(after(Optional.of(new Ship()), it -> it.get().damage++)).endsWith("Hull.damage");
    assertThat(after(new Holding(1, new Ship()), it -> ((Ship) it.held()).damage++)).isNotNull();
  }

  @Test
  void aCacheMayChangeButThenNothingCanBeTakenAsKnown() {
    assertThat(after(new Caching(), it -> it.seen = it.last = it.hash = 1)).isNull();
    assertThat(after(new ConcurrentHashMap<>(), map -> map.put(1, 2))).isNull();
    for (Object unseen :
        List.of(new Caching(), new ConcurrentHashMap<>(), new Random(1), URI.create("a"))) {
      assertThat(watch(unseen).key()).as("%s", unseen.getClass()).isNull();
      assertThat(watch(unseen).canChange()).as("%s", unseen.getClass()).isFalse();
    }
    assertThat(watch(new Fixed()).key()).isNotNull();
    assertThat(watch(new Fixed()).canChange()).isFalse();
    assertThat(watch(new Ship()).canChange()).isTrue();
  }

  @Test
  void onlyWhatCannotChangeIsAValue() {
    List<Object> atoms = List.of("a", 1L, 0.5, 'c', true, BigInteger.TEN, TimeUnit.DAYS);
    List<Object> values =
        List.of(
            new Plain(1, "a", TimeUnit.DAYS, 0.5),
            new Holding(1, List.of("a")),
            ImmutableList.of(1, 2),
            ImmutableMap.of(1, "a"),
            Collections.nCopies(2, "a"),
            Optional.of("a"),
            Notation.parse("2d6"),
            HexChart.builder("Sea", Stagger.ODD_ROWS).terrain("..").build());
    List<Object> others =
        List.of(
            new Ship(),
            new Fixed(),
            new Holding(1, new Ship()),
            new ArrayList<>(),
            List.of(new int[1]),
            new AtomicInteger(),
            BigDecimal.ONE,
            capturing(1, 2));
    assertThat(atoms).allMatch(it -> Fingerprint.isAtom(fresh(it)) && Fingerprint.isValue(it));
    assertThat(values).allMatch(it -> !Fingerprint.isAtom(fresh(it)) && Fingerprint.isValue(it));
    assertThat(others).noneMatch(it -> Fingerprint.isAtom(fresh(it)) || Fingerprint.isValue(it));
  }

  @Test
  void twoPartsHaveOneKeyOnlyIfTheyHoldTheSameThingsInTheSameWay() {
    Ship lion = new Ship();
    Ship tiger = new Ship();
    List<Supplier<Object>> parts =
        List.of(
            () -> capturing(1, 2),
            () -> capturing(2, 1),
            () -> capturing(lion, lion),
            () -> capturing(lion, tiger),
            () -> capturing(List.of(lion, tiger), lion),
            () -> capturing(List.of(lion, tiger), tiger),
            () -> capturing(new int[] {1}, new int[] {2}),
            () -> capturing(new int[] {1, 2}, new int[0]),
            () -> capturing(new long[] {1}, new int[] {2}),
            () -> capturing(new ArrayList<>(List.of(1)), new ArrayList<>()),
            () -> capturing(new ArrayList<>(), new ArrayList<>(List.of(1))));
    for (Supplier<Object> one : parts) {
      for (Supplier<Object> other : parts) {
        Object key = watch(one.get()).key();
        assertThat(key.equals(watch(other.get()).key())).isEqualTo(one.equals(other));
      }
      assertThat(watch(one.get()).key()).hasSameHashCodeAs(watch(one.get()).key());
    }
  }

  @Test
  void anIgnoredObjectIsNotWatchedButStillTellsPartsApart() {
    Ship lion = new Ship();
    Watch watch = new Watch(capturing(lion, 1), Ship.class::isInstance, 100);
    lion.damage++;
    assertThat(watch.change(100)).isNull();
    assertThat(watch.key())
        .isNotEqualTo(new Watch(capturing(new Ship(), 1), Ship.class::isInstance, 100).key());
  }

  @Test
  void whatIsTooLargeToLookAtHasNoKey() {
    List<Integer> hundred = new ArrayList<>(IntStream.range(0, 100).boxed().toList());
    assertThat(watch(hundred, 100).key()).isNotNull();
    assertThat(watch(hundred, 100).looks()).isEqualTo(110);
    assertThat(watch(hundred, 99).key()).isNull();
    assertThat(watch(List.of(hundred), 110).key()).isNull();
    assertThat(watch(new int[396], 100).key()).isNotNull();
    assertThat(watch(new int[400], 100).key()).isNull();
    assertThat(watch(new int[2_000]).key()).isNull();
    assertThat(watch(new Ship(), 3).key()).isNotNull();
    assertThat(watch(new Ship(), 2).key()).isNull();
    assertThat(watch(new HashMap<>(Map.of(1, 2, 3, 4)), 3).key()).isNull();
  }

  @Test
  void aBriefCheckTakesTheNearestObjectsThatItCanAfford() {
    List<Integer> large = new ArrayList<>(Collections.nCopies(50, 0));
    Ship first = new Ship();
    Ship second = new Ship();
    Watch watch = watch(List.of(large, first, second));
    second.damage++;
    // Passing over the list costs 1, the first ship 3 and 1 more, and the second ship 3.
    assertThat(watch.change(8)).isNotNull();
    assertThat(watch.change(7)).isNull();
  }

  @Test
  void capturedObjectsAreFoundInAResultToADepthOfFour() {
    Ship lion = new Ship();
    Watch watch = watch(capturing(lion, 1));
    Object wrapped = lion;
    for (int depth = 0; depth <= 4; depth++) {
      assertThat(watch.capturedIn(wrapped)).hasSize(1);
      wrapped = List.of(wrapped);
    }
    assertThat(watch.capturedIn(wrapped)).isEmpty();
    assertThat(watch.capturedIn(Collections.nCopies(256, lion))).hasSize(256);
    assertThat(watch.capturedIn(Collections.nCopies(257, lion))).isEmpty();
    assertThat(watch.capturedIn(new Ship())).isEmpty();
  }

  @Test
  void aFingerprintFollowsFromWhatAnObjectHolds() {
    Ship hit = new Ship();
    hit.damage++;
    List<Supplier<Object>> unlike =
        List.of(
            Ship::new,
            () -> hit,
            () -> "a",
            () -> new int[] {1},
            () -> new int[] {2},
            () -> List.of(1, 2),
            () -> List.of(2, 1),
            () -> List.of(List.of(new Ship())),
            () -> List.of(List.of(hit)),
            () -> Map.of(1, 2, 3, 4),
            () -> Map.of(1, 4, 3, 2),
            () -> new Holding(1, new Ship()),
            () -> new Holding(1, hit),
            () -> new Plain(1, "a", TimeUnit.DAYS, 0.5),
            () -> new Plain(2, "a", TimeUnit.DAYS, 0.5));
    List<Long> prints = unlike.stream().map(make -> Fingerprint.of(fresh(make.get()))).toList();
    assertThat(prints).doesNotHaveDuplicates();
    assertThat(unlike.stream().map(make -> Fingerprint.of(make.get()))).isEqualTo(prints);
    assertThat(Fingerprint.of(new LinkedHashSet<>(List.of(1, 2))))
        .isEqualTo(Fingerprint.of(new LinkedHashSet<>(List.of(2, 1))));
  }

  @Test
  void aFingerprintOfACycleEnds() {
    List<Object> cycle = new ArrayList<>();
    cycle.add(cycle);
    List<Object> another = new ArrayList<>();
    another.add(another);
    assertThat(Fingerprint.of(cycle)).isEqualTo(Fingerprint.of(another));
  }

  private static Object wrapped(Object inner, int depth) {
    return depth == 0 ? inner : wrapped(List.of(inner), depth - 1);
  }

  @Test
  void valuesAndFingerprintsAreFollowedTwelveDeep() {
    assertThat(Fingerprint.isValue(wrapped("a", 12))).isTrue();
    assertThat(Fingerprint.isValue(wrapped("a", 13))).isFalse();
    assertThat(Fingerprint.of(wrapped("a", 11))).isNotEqualTo(Fingerprint.of(wrapped("b", 11)));
    assertThat(Fingerprint.of(wrapped("a", 12))).isEqualTo(Fingerprint.of(wrapped("b", 12)));
  }

  @Test
  void theFingerprintOfAVeryLongListIsItsLength() {
    assertThat(Fingerprint.of(Collections.nCopies(256, "a")))
        .isNotEqualTo(Fingerprint.of(Collections.nCopies(256, "b")));
    assertThat(Fingerprint.of(Collections.nCopies(257, "a")))
        .isEqualTo(Fingerprint.of(Collections.nCopies(257, "b")))
        .isNotEqualTo(Fingerprint.of(Collections.nCopies(258, "a")));
  }

  @Test
  void aRecordsFingerprintMindsItsOrderAndGoesAsDeepAsAList() {
    assertThat(Fingerprint.of(new Holding(1, 2))).isNotEqualTo(Fingerprint.of(new Holding(2, 1)));
    Function<String, Object> deep = word -> new Holding(0, new Holding(0, new Holding(0, word)));
    assertThat(Fingerprint.of(deep.apply("a"))).isNotEqualTo(Fingerprint.of(deep.apply("b")));
  }

  @Test
  void aCupIsAValueIfWhatIsInItIs() {
    assertThat(Fingerprint.isValue(Cup.of(List.of("a", "b")))).isTrue();
    assertThat(Fingerprint.isValue(Cup.of(List.of(new Ship())))).isFalse();
  }

  /** Keys that differ must mostly differ in hash code, or looking one up would be slow. */
  @Test
  void keysAreSpreadOverTheirHashCodes() {
    Set<Integer> codes = new HashSet<>();
    for (int i = 0; i < 100; i++) {
      codes.add(watch(capturing(i / 10, i % 10)).key().hashCode());
      codes.add(new Watch(capturing(new Ship(), 1), Ship.class::isInstance, 99).key().hashCode());
    }
    assertThat(codes).hasSizeGreaterThan(195);
  }
}
