package dev.seafog.ai.format;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.Primitives;
import dev.seafog.core.Words;
import dev.seafog.core.chart.AreaChart;
import dev.seafog.core.chart.Boundary;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.dice.Notation;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.type.TypeFactory;

/**
 * Describes what a type is saved as, in a tree of the same shape as its JSON and with no class's
 * name, so that a {@link Migration} can be tried on it. A record is a map of its keys; a single
 * value is its kind, such as {@code Int}; anything else is a list that starts with what it is, such
 * as {@code List of}. For one thread.
 */
public final class Schema {
  /** Stands for a part that is described elsewhere, or that a migration has made. */
  public static final String ANY = "Anything";

  /** Starts a list of constants or of tagged records. */
  public static final String ONE_OF = "One of";

  /** Starts a list that holds a map. */
  public static final String MAP = "Map by ";

  static final String OPTIONAL = "Optional";
  static final String LIST = "List of";
  static final String SET = "Set of";
  static final String DEFAULTED = "Defaulted";
  static final String BOOLEAN = "Boolean";

  private static final TypeFactory TYPES = TypeFactory.createDefaultInstance();
  private static final int MAX_DEPTH = 40;
  private static final Map<Class<?>, String> KEYS =
      Map.of(
          String.class, "Text",
          Integer.class, "Int",
          Long.class, "Long",
          Hex.class, "Hex",
          Boundary.class, "Boundary",
          Notation.class, "Notation");
  private static final Map<Class<?>, String> VALUES =
      ImmutableMap.<Class<?>, String>builder()
          .putAll(KEYS)
          .put(Double.class, "Double")
          .put(Boolean.class, BOOLEAN)
          .put(int[].class, "Ints")
          .put(double[].class, "Doubles")
          .put(Chart.class, "Chart")
          .put(HexChart.class, "Hex chart")
          .put(AreaChart.class, "Area chart")
          .buildOrThrow();

  private final Map<Class<?>, List<? extends Class<?>>> kinds;
  private final List<JavaType> within = new ArrayList<>();
  private final boolean engine;

  private Schema(Map<Class<?>, List<? extends Class<?>>> kinds, boolean engine) {
    this.kinds = kinds;
    this.engine = engine;
  }

  /**
   * Describes a game's type.
   *
   * @param kinds the records that may stand for each interface that is not sealed
   * @throws IllegalStateException if the type holds one that cannot be saved
   */
  public static Object of(Type type, Map<Class<?>, List<? extends Class<?>>> kinds) {
    return new Schema(kinds, false).describe(TYPES.constructType(type), "");
  }

  /** Describes one of the engine's types, where an {@code Object} is a game's part. */
  public static Object ofEngine(Type type, Map<Class<?>, List<? extends Class<?>>> kinds) {
    return new Schema(kinds, true).describe(TYPES.constructType(type), "");
  }

  /** Returns a record's type. A generic record's arguments are told from what this one holds. */
  public static Type typeOf(Record value) {
    Class<?> type = value.getClass();
    if (type.getTypeParameters().length == 0) {
      return type;
    }
    JavaType[] arguments =
        Arrays.stream(type.getTypeParameters())
            .map(variable -> TYPES.constructType(argument(value, variable)))
            .toArray(JavaType[]::new);
    return TYPES.constructParametricType(type, arguments);
  }

  private static Type argument(Record value, TypeVariable<?> variable) {
    for (Shape.Part part : Shape.of(value.getClass()).parts()) {
      Object held = part.of(value);
      if (variable.equals(Shape.argument(part.type(), 0)) && held instanceof Collection<?> items) {
        held = items.isEmpty() ? held : items.iterator().next();
      } else if (!variable.equals(part.type())) {
        continue;
      }
      if (held instanceof Enum<?> constant) {
        return constant.getDeclaringClass();
      } else if (held instanceof Record record && record.getClass().getInterfaces().length == 0) {
        return typeOf(record);
      } else if (isPlain(held.getClass())) {
        return held.getClass();
      }
    }
    throw new IllegalStateException(
        "%s cannot be saved, since nothing says what its %s is. Put it inside a record that does."
            .formatted(value.getClass().getName(), variable));
  }

  static boolean isKind(String word) {
    return VALUES.containsValue(word);
  }

  static boolean isPlain(Class<?> type) {
    return VALUES.containsKey(Primitives.wrap(type));
  }

  private Object describe(JavaType type, String place) {
    Class<?> raw = Primitives.wrap(type.getRawClass());
    JavaType held = type.containedTypeOrUnknown(0);
    if (VALUES.containsKey(raw)) {
      return VALUES.get(raw);
    } else if (raw == Object.class && engine) {
      return ANY;
    } else if (raw.isEnum()) {
      return choice(constants(raw));
    } else if (raw == Optional.class || raw == List.class || raw == Set.class) {
      String holder = raw == Optional.class ? OPTIONAL : raw == List.class ? LIST : SET;
      return List.of(holder, describe(held, place));
    } else if (raw == Map.class) {
      return map(held, describe(type.containedTypeOrUnknown(1), place), place);
    } else if (TableBinder.isTable(raw)) {
      return describe(TableFile.typeFor(type, TYPES), place);
    } else if (raw.isRecord()) {
      return record(type, false);
    } else if (raw.isInterface() && (raw.isSealed() || kinds.containsKey(raw))) {
      return choice(
          Shape.kindsOf(raw, kinds).stream()
              .sorted(Comparator.comparing(Shape::kind))
              .map(s -> TYPES.constructSpecializedType(type, s.type()))
              .map(kind -> record(kind, true)));
    }
    throw unsupported(raw.getTypeName(), place);
  }

  private static Stream<String> constants(Class<?> type) {
    return Arrays.stream(type.getEnumConstants()).map(c -> Words.of((Enum<?>) c)).sorted();
  }

  private static List<Object> choice(Stream<?> options) {
    return Stream.<Object>concat(Stream.of(ONE_OF), options).toList();
  }

  private static Object map(JavaType keyType, Object value, String place) {
    Class<?> key = keyType.getRawClass();
    if (key.isEnum()) {
      return List.of(MAP + "name", Maps.toMap(constants(key).toList(), name -> value));
    } else if (!KEYS.containsKey(key)) {
      throw unsupported("A map whose keys are " + key.getTypeName(), place);
    }
    return List.of(MAP + KEYS.get(key), Map.of("*", value));
  }

  private Object record(JavaType type, boolean tagged) {
    Shape shape = Shape.of(type.getRawClass());
    Map<String, Object> keys = new LinkedHashMap<>();
    if (tagged) {
      keys.put(Shape.TAG, shape.kind());
    }
    if (within.contains(type) || within.size() == MAX_DEPTH) {
      return "Recursive";
    }
    within.add(type);
    for (Shape.Part part : shape.parts()) {
      JavaType partType = TYPES.resolveMemberType(part.type(), type.getBindings());
      Object value = describe(partType, shape.type().getName() + "." + part.accessor().getName());
      boolean defaulted =
          shape.defaults().isPresent()
              || part.isEmptiableText()
              || (partType.isRecordType()
                  && Shape.of(partType.getRawClass()).defaults().isPresent());
      keys.put(part.savedKey(), defaulted ? List.of(DEFAULTED, value) : value);
    }
    within.remove(type);
    return keys;
  }

  private static IllegalStateException unsupported(String what, String place) {
    return new IllegalStateException(
        "%s%s cannot be saved. The Javadoc of Scenario lists the types that can."
            .formatted(what, place.isEmpty() ? "" : ", in " + place + ","));
  }
}
