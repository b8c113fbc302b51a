package dev.seafog.ai.format;

import com.google.common.base.CaseFormat;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * How one record class stands in a file.
 *
 * @param kind its tag, when it stands for an interface: its name in lower case with hyphens
 * @param defaults its {@code static DEFAULTS}, which supplies keys that a file leaves out
 */
record Shape(String kind, List<Part> parts, Constructor<?> constructor, Optional<Object> defaults) {
  /** The key that holds a record's tag. */
  static final String TAG = "type";

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          try {
            return describe(type);
          } catch (ReflectiveOperationException | java.lang.reflect.InaccessibleObjectException e) {
            throw new IllegalStateException(
                "Cannot read "
                    + type.getName()
                    + ". Its module must open its package to dev.seafog.ai.",
                e);
          }
        }
      };

  /** One component, under its name in lower case with hyphens. */
  record Part(String key, Type type, Method accessor) {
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
    Optional<Object> defaults = Optional.empty();
    for (Field field : type.getDeclaredFields()) {
      if (field.getName().equals("DEFAULTS") && field.getType() == type) {
        field.setAccessible(true);
        defaults = Optional.of(field.get(null));
      }
    }
    return new Shape(hyphenated(type.getSimpleName()), List.copyOf(parts), constructor, defaults);
  }

  private static String hyphenated(String name) {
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
