package dev.seafog.ai.format;

import com.google.common.collect.ImmutableMap;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Reads single values, whether or not the file put them in quotes. */
final class Scalars {
  private static final Map<String, Boolean> TRUTHS =
      ImmutableMap.of("true", true, "false", false, "yes", true, "no", false);

  private Scalars() {}

  static String text(JsonNode node) {
    Require.that(
        node.isValueNode() && !node.isNull(),
        "This should be a single value. If the key does not belong under this [heading], move it up.");
    return node.asString();
  }

  static long whole(JsonNode node, long min, long max) {
    if (node.isInt()) {
      return node.intValue();
    }
    String text = text(node).strip();
    Long value = com.google.common.primitives.Longs.tryParse(text.replaceFirst("^\\+|\\.0$", ""));
    if (value == null || value < min || value > max) {
      throw new BadInputException(
          Words.quote(text) + " is not a whole number, or is far too large.");
    }
    return value;
  }

  static double decimal(JsonNode node) {
    Double value = com.google.common.primitives.Doubles.tryParse(text(node));
    if (value == null || !Double.isFinite(value)) {
      throw new BadInputException(Words.quote(text(node)) + " is not a number.");
    }
    return value;
  }

  static boolean truth(JsonNode node) {
    return node.isBoolean()
        ? node.booleanValue()
        : Words.choose("value", text(node), TRUTHS.entrySet(), Map.Entry::getKey).getValue();
  }

  static Object constant(JsonNode node, Class<?> type) {
    return Words.choose(
        "value", text(node), List.of(type.getEnumConstants()), c -> Words.of((Enum<?>) c));
  }
}
