package dev.seafog.core.exact;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/**
 * Looks at what an object holds, whatever its {@code equals} says: to see whether it has changed,
 * or whether two runs made like objects. It looks only so far, and never at a volatile or transient
 * field or a concurrent map, where immutable objects keep their caches.
 */
final class Fingerprint {
  private static final int MAX_DEPTH = 12;
  private static final int MAX_ITEMS = 256;

  /** How much of the depth an object without equals uses up, since such objects form cycles. */
  private static final int DEPTH_OF_AN_ENTITY = 6;

  private static final long MIX = 0x9E3779B97F4A7C15L;

  private enum Kind {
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

  private record Shape(Kind kind, List<Field> fields) {}

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          return shape(type);
        }
      };

  private Fingerprint() {}

  /** Returns whether an object is a number, a string or the like, whose identity means nothing. */
  static boolean isAtom(@Nullable Object object) {
    return object == null
        || object instanceof Integer
        || object instanceof Boolean
        || SHAPES.get(object.getClass()).kind == Kind.ATOM;
  }

  /** Returns whether an object is known to be immutable all the way down. */
  static boolean isValue(@Nullable Object object) {
    return object == null || object instanceof Integer || isValue(object, MAX_DEPTH);
  }

  private static boolean isValue(Object object, int depth) {
    Shape shape = SHAPES.get(object.getClass());
    if (shape.kind == Kind.ATOM || shape.kind == Kind.FLAT_RECORD) {
      return true;
    }
    boolean frozen =
        shape.kind == Kind.RECORD
            || object instanceof Optional
            || object.getClass().getName().startsWith("java.util.ImmutableCollections");
    if (!frozen || depth == 0) {
      return false;
    }
    for (Object member : members(object, shape)) {
      if ((member instanceof Map.Entry<?, ?> entry && object instanceof Map)
          ? !isValue(entry.getKey(), depth - 1) || !isValue(entry.getValue(), depth - 1)
          : !isAtom(member) && !isValue(member, depth - 1)) {
        return false;
      }
    }
    return true;
  }

  /** Returns a number that follows from what the object holds, and not from its identity. */
  static long of(@Nullable Object object) {
    return of(object, MAX_DEPTH);
  }

  private static long of(@Nullable Object object, int depth) {
    if (object == null || depth <= 0 || object instanceof Explorer) {
      return 0;
    } else if (object instanceof Thrown thrown) {
      return Objects.hash(thrown.cause.getClass());
    }
    Shape shape = SHAPES.get(object.getClass());
    boolean container = isContainer(object);
    if (shape.kind == Kind.ATOM || (shape.kind == Kind.HASHED && !container)) {
      return object.hashCode();
    } else if (object instanceof Number || object instanceof CharSequence) {
      return object.toString().hashCode(); // Such as an AtomicInteger or a StringBuilder.
    }
    Collection<?> members = members(object, shape);
    boolean ordered =
        !container
            || object instanceof List
            || !(object instanceof Collection || object instanceof Map);
    int below = depth - (shape.kind == Kind.ENTITY && !container ? DEPTH_OF_AN_ENTITY - 1 : 1);
    long print = members.size();
    if (members.size() <= MAX_ITEMS) {
      for (Object member : members) {
        long mixed = (of(member, below) + 1) * MIX;
        print = (ordered ? print * MIX : print) + (mixed ^ (mixed >>> 29));
      }
    }
    return print;
  }

  private static boolean isContainer(Object object) {
    return object instanceof Collection
        || object instanceof Map
        || object instanceof Map.Entry
        || object instanceof Optional
        || object.getClass().isArray();
  }

  private static Collection<?> members(Object object, Shape shape) {
    if (object instanceof Collection<?> items) {
      return items;
    } else if (object instanceof Map<?, ?> map) {
      return map instanceof ConcurrentMap ? List.of() : map.entrySet();
    } else if (object instanceof Map.Entry<?, ?> entry) {
      return Arrays.asList(entry.getKey(), entry.getValue());
    } else if (object instanceof Optional<?> optional) {
      return optional.isPresent() ? List.of(optional.get()) : List.of();
    }
    boolean isArray = object.getClass().isArray();
    Object[] members =
        new Object[isArray ? Math.min(MAX_ITEMS, Array.getLength(object)) : shape.fields.size()];
    try {
      for (int i = 0; i < members.length; i++) {
        members[i] = isArray ? Array.get(object, i) : shape.fields.get(i).get(object);
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("A field that was opened is closed.", e);
    }
    return Arrays.asList(members);
  }

  private static Shape shape(Class<?> type) {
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
