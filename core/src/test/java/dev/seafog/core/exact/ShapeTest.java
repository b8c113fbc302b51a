package dev.seafog.core.exact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.core.exact.Shape.Kind;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

@SuppressWarnings({"unused", "UnusedVariable"}) // The fields are read by reflection.
class ShapeTest {
  private record Flat(int hull, String name, DayOfWeek day, Long tons) {}

  private record Fleet(int speed, List<String> ships) {}

  private static class Hull {
    static int launched;
    int damage;
    volatile int cachedSpeed;
    transient int cachedRange;
  }

  private static final class Cruiser extends Hull {
    final int guns = 8;
  }

  private static class Valued {
    final int tons = 9;

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Valued;
    }

    @Override
    public int hashCode() {
      return tons;
    }
  }

  private static final class Changing extends Valued {
    int fuel;
  }

  private static final class Cached extends Valued {
    final transient int cache = 0;
  }

  private static void assertKind(Kind kind, Class<?>... types) {
    assertThat(types).allSatisfy(type -> assertThat(Shape.read(type).kind()).isEqualTo(kind));
  }

  @Test
  void numbersStringsAndEnumsAreAtoms() {
    assertKind(Kind.ATOM, Long.class, Double.class, BigInteger.class, String.class);
    assertKind(Kind.ATOM, Boolean.class, Character.class, DayOfWeek.class);
  }

  @Test
  void aRecordIsFlatIfItHoldsOnlyAtoms() {
    assertKind(Kind.FLAT_RECORD, Flat.class);
    assertKind(Kind.RECORD, Fleet.class);
  }

  @Test
  void otherClassesGoByTheirEqualsAndFields() {
    assertKind(Kind.FINAL_FIELDS, Valued.class);
    assertKind(Kind.HASHED, Changing.class, Cached.class, ArrayList.class, HashMap.class);
    assertKind(Kind.ENTITY, Cruiser.class, AtomicInteger.class, int[].class);
  }

  @Test
  void inheritedFieldsAreReadButNoCachesOrStatics() {
    assertThat(Shape.read(Cruiser.class).fields())
        .map(Field::getName)
        .containsExactly("guns", "damage");
  }
}
