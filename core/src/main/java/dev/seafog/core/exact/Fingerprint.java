package dev.seafog.core.exact;

import dev.seafog.core.exact.Shape.Kind;
import java.lang.reflect.Array;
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

  private Fingerprint() {}

  /** Returns whether an object is a number, a string or the like, whose identity means nothing. */
  static boolean isAtom(@Nullable Object object) {
    return object == null
        || object instanceof Integer
        || object instanceof Boolean
        || Shape.of(object.getClass()).kind() == Kind.ATOM;
  }

  /** Returns whether an object is known to be immutable all the way down. */
  static boolean isValue(@Nullable Object object) {
    return object == null || object instanceof Integer || isValue(object, MAX_DEPTH);
  }

  private static boolean isValue(Object object, int depth) {
    Shape shape = Shape.of(object.getClass());
    if (shape.kind() == Kind.ATOM || shape.kind() == Kind.FLAT_RECORD) {
      return true;
    }
    boolean frozen =
        shape.kind() == Kind.RECORD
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
    Shape shape = Shape.of(object.getClass());
    boolean container = isContainer(object);
    if (shape.kind() == Kind.ATOM || (shape.kind() == Kind.HASHED && !container)) {
      return object.hashCode();
    } else if (object instanceof Number || object instanceof CharSequence) {
      return object.toString().hashCode(); // Such as an AtomicInteger or a StringBuilder.
    }
    Collection<?> members = members(object, shape);
    boolean ordered =
        !container
            || object instanceof List
            || !(object instanceof Collection || object instanceof Map);
    int below = depth - (shape.kind() == Kind.ENTITY && !container ? DEPTH_OF_AN_ENTITY - 1 : 1);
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
        new Object[isArray ? Math.min(MAX_ITEMS, Array.getLength(object)) : shape.fields().size()];
    try {
      for (int i = 0; i < members.length; i++) {
        members[i] = isArray ? Array.get(object, i) : shape.fields().get(i).get(object);
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("A field that was opened is closed.", e);
    }
    return Arrays.asList(members);
  }
}
