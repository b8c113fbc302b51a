package dev.seafog.ai.format;

import com.google.common.base.CaseFormat;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Chart;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.json.JsonMapper;

/**
 * How one record class stands in a file. Immutable.
 *
 * @param kind its tag, when it stands for an interface: its {@code static SAVED_AS}, or else its
 *     name in lower case with hyphens
 * @param defaults its {@code static DEFAULTS}, which supplies keys that a file leaves out
 */
public record Shape(
    String kind, List<Part> parts, Constructor<?> constructor, Optional<Object> defaults) {
  /** The key that holds a record's tag. */
  static final String TAG = "type";

  /** The key in JSON of a component called {@code type}, in a record that may have a tag too. */
  static final String OWN_TYPE = "own-type";

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          try {
            return describe(type);
          } catch (ReflectiveOperationException | InaccessibleObjectException e) {
            throw closed(type, e);
          }
        }
      };

  /** One component, under its name in lower case with hyphens. */
  record Part(String key, Type type, Method accessor) {
    String savedKey() {
      boolean mayHaveTag =
          Arrays.stream(accessor.getDeclaringClass().getInterfaces()).anyMatch(Shape::isTagged);
      return key.equals(TAG) && mayHaveTag ? OWN_TYPE : key;
    }

    boolean isEmptiableText() {
      return type == String.class && accessor.isAnnotationPresent(LeftOutIfEmpty.class);
    }

    boolean isChart() {
      return Chart.class.isAssignableFrom(accessor.getReturnType());
    }

    Object of(Object record) {
      try {
        return Objects.requireNonNull(
            accessor.invoke(record), () -> key + " is null; use Optional.");
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("Cannot read " + key, e);
      }
    }
  }

  static Shape of(Class<?> type) {
    if (!type.isRecord()) {
      throw new IllegalStateException(
          type.getName() + " cannot be saved or read: make it a record.");
    }
    return SHAPES.get(type);
  }

  private static Shape describe(Class<?> type) throws ReflectiveOperationException {
    List<Part> parts = new ArrayList<>();
    List<Class<?>> types = new ArrayList<>();
    for (RecordComponent component : type.getRecordComponents()) {
      Method accessor = component.getAccessor();
      accessor.setAccessible(true);
      parts.add(new Part(hyphenated(component.getName()), component.getGenericType(), accessor));
      types.add(component.getType());
    }
    Constructor<?> constructor = type.getDeclaredConstructor(types.toArray(new Class<?>[0]));
    constructor.setAccessible(true);
    // A package that is open to this module may be opened by it in turn.
    if (type.getModule().isOpen(type.getPackageName(), Shape.class.getModule())) {
      type.getModule().addOpens(type.getPackageName(), JsonMapper.class.getModule());
    }
    Optional<Object> defaults =
        constant(type, field -> field.getName().equals("DEFAULTS") && field.getType() == type);
    return new Shape(tagOf(type), List.copyOf(parts), constructor, defaults);
  }

  /** Returns the tag of a record that stands for an interface. */
  public static String tagOf(Class<?> type) {
    return constant(type, field -> field.getName().equals("SAVED_AS"))
        .map(String::valueOf)
        .orElse(hyphenated(type.getSimpleName()));
  }

  /** Returns the value of one of a class's static fields. */
  public static Optional<Object> constant(Class<?> type, Predicate<Field> wanted) {
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) && wanted.test(field)) {
        try {
          field.setAccessible(true);
          return Optional.of(field.get(null));
        } catch (IllegalAccessException | InaccessibleObjectException e) {
          throw closed(type, e);
        }
      }
    }
    return Optional.empty();
  }

  private static IllegalStateException closed(Class<?> type, Exception cause) {
    return new IllegalStateException(
        "Cannot read " + type.getName() + ". Its module must open its package to dev.seafog.ai.",
        cause);
  }

  /** Returns whether a record that is declared as this type needs a tag to say which it is. */
  static boolean isTagged(Class<?> type) {
    return type.isInterface() && type != Chart.class && !type.getName().startsWith("java.");
  }

  /**
   * Returns the records that may stand for an interface, given those for any that is not sealed.
   */
  static List<Shape> kindsOf(Class<?> type, Map<Class<?>, List<? extends Class<?>>> open) {
    if (!type.isInterface()) {
      return List.of(of(type));
    }
    List<? extends Class<?>> below =
        type.isSealed() ? List.of(type.getPermittedSubclasses()) : open.get(type);
    if (below == null) {
      throw new IllegalStateException(
          type.getName() + " cannot be saved or read: make it a sealed interface of records.");
    }
    Map<String, Shape> byTag = new LinkedHashMap<>();
    for (Shape shape : Iterables.concat(Lists.transform(below, each -> kindsOf(each, open)))) {
      Shape other = byTag.put(shape.kind, shape);
      if (other != null && other.type() != shape.type()) {
        throw new IllegalStateException(
            "%s and %s are both saved as %s. Give one a static final String SAVED_AS."
                .formatted(other.type().getName(), shape.type().getName(), shape.kind));
      }
    }
    return List.copyOf(byTag.values());
  }

  /** Returns whether an empty part must be written, since a missing one would be its default. */
  boolean writesEveryKey() {
    return defaults.isPresent() && !type().isAnnotationPresent(LeftOutIfEmpty.class);
  }

  Class<?> type() {
    return constructor.getDeclaringClass();
  }

  /** Returns what a key that a file leaves out stands for. */
  Object missing(Part part, Class<?> raw) {
    if (defaults.isPresent()) {
      return part.of(defaults.get());
    } else if (part.isEmptiableText()) {
      return "";
    } else if (raw == Optional.class) {
      return Optional.empty();
    } else if (raw == List.class) {
      return List.of();
    } else if (Set.class.isAssignableFrom(raw)) {
      return Set.of();
    } else if (raw == Map.class) {
      return Map.of();
    } else if (raw == boolean.class || raw == Boolean.class) {
      return false;
    }
    return (raw.isRecord() ? of(raw).defaults() : Optional.empty())
        .orElseThrow(
            () -> new BadInputException("The key " + Words.quote(part.key()) + " is missing."));
  }

  static String hyphenated(String name) {
    return CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, name);
  }

  /** Calls the constructor, whose checks are the file's. */
  Object make(Object[] values) {
    try {
      return constructor.newInstance(values);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof RuntimeException failure) {
        throw failure;
      }
      throw new IllegalStateException("Cannot make a " + kind, e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot make a " + kind, e);
    }
  }

  static Class<?> raw(Type type) {
    return type instanceof Class<?> plain
        ? plain
        : com.google.common.reflect.TypeToken.of(type).getRawType();
  }

  static Type argument(Type type, int index) {
    return type instanceof java.lang.reflect.ParameterizedType generic
        ? generic.getActualTypeArguments()[index]
        : Object.class;
  }
}
