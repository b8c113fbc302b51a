package dev.seafog.core.exact;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * What sort of class an object has, for its {@link Fingerprint}.
 *
 * @param fields those that can be read, and are neither volatile nor transient
 */
record Shape(Kind kind, List<Field> fields) {
  enum Kind {
    /** Immutable, with nothing inside that has an identity: a number, a string or an enum. */
    ATOM,
    /** A record of primitives, strings and enums. */
    FLAT_RECORD,
    RECORD,
    /** Any other class that has equals and only final fields. */
    FINAL_FIELDS,
    /** Any other class that has equals. */
    HASHED,
    /** A class without equals. */
    ENTITY
  }

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          return read(type);
        }
      };

  /** Returns a class's shape, which is read only once. */
  static Shape of(Class<?> type) {
    return SHAPES.get(type);
  }

  static Shape read(Class<?> type) {
    if (isAtomic(type)) {
      return new Shape(Kind.ATOM, List.of());
    } else if (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)) {
      return new Shape(Kind.HASHED, List.of());
    }
    List<Field> fields = new ArrayList<>();
    boolean flat = true;
    boolean allFinal = true;
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      for (Field field : level.getDeclaredFields()) {
        int modifiers = field.getModifiers();
        if (!Modifier.isStatic(modifiers) && !field.isSynthetic()) {
          boolean open =
              (modifiers & (Modifier.VOLATILE | Modifier.TRANSIENT)) == 0
                  && field.trySetAccessible();
          flat &= isAtomic(field.getType());
          allFinal &= open && Modifier.isFinal(modifiers);
          if (open) {
            fields.add(field);
          }
        }
      }
    }
    if (type.isRecord() && (flat || allFinal)) {
      return new Shape(flat ? Kind.FLAT_RECORD : Kind.RECORD, fields);
    }
    return new Shape(
        !hasEquals(type) ? Kind.ENTITY : allFinal ? Kind.FINAL_FIELDS : Kind.HASHED, fields);
  }

  private static boolean isAtomic(Class<?> type) {
    return type.isPrimitive()
        || type == String.class
        || type == BigInteger.class
        || type == Boolean.class
        || type == Character.class
        || Enum.class.isAssignableFrom(type)
        || (type.getSuperclass() == Number.class && type.getPackageName().equals("java.lang"));
  }

  private static boolean hasEquals(Class<?> type) {
    try {
      return type.getMethod("equals", Object.class).getDeclaringClass() != Object.class;
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Every class has equals.", e);
    }
  }
}
