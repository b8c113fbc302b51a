package dev.seafog.ai.format;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;

/**
 * JSON text, parsed into trees of maps, lists, strings, numbers and booleans. Lists that grow with
 * a game are parsed an item at a time, so it is each item that must fit in the heap. For one
 * thread.
 */
public final class JsonFile {
  /** The heap that a value may take by the time that it is bound. A number in a list takes half. */
  private static final int BYTES_PER_VALUE = 256;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(500).build())
          .build();

  private final String text;
  private final Map<String, Object> keys = new LinkedHashMap<>();

  /** Where in the text each long list begins. */
  private final Map<String, Integer> starts = new HashMap<>();

  private final long heap = Runtime.getRuntime().maxMemory();
  private long bytes;

  private JsonFile(String text) {
    this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /**
   * Parses an object.
   *
   * @param longLists the keys to leave for {@link #forEach}
   */
  public static JsonFile parse(String text, String... longLists) {
    Require.that(!text.isBlank(), "This save is empty.");
    JsonFile file = new JsonFile(text);
    file.scan(0, parser -> file.readKeys(parser, List.of(longLists)));
    return file;
  }

  private void readKeys(JsonParser parser, List<String> longLists) {
    Require.that(parser.nextToken() == JsonToken.START_OBJECT, "This is not a Seafog save.");
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      parser.nextToken();
      count(parser);
      if (longLists.contains(key)) {
        Require.that(parser.isExpectedStartArrayToken(), "%s: This should be a list.", key);
        put(starts, key, (int) parser.currentTokenLocation().getCharOffset());
        parser.skipChildren();
      } else {
        put(keys, key, tree(parser));
      }
    }
    Require.that(parser.nextToken() == null, "This save has more text after its end.");
  }

  /** Returns the object without its long lists. The caller may change it. */
  public Map<String, Object> keys() {
    return keys;
  }

  /** Refuses a file whose {@code format}, which is 1 if not given, is later than this one reads. */
  public void checkFormat(String kind, int newest) {
    Document.checkFormat(String.valueOf(keys.getOrDefault("format", 1)), kind, newest);
  }

  /** Parses each item of a long list in turn. */
  public void forEach(String longList, Consumer<Object> action) {
    Integer start = starts.get(longList);
    if (start != null) {
      scan(start, parser -> readItems(parser, longList, action));
    }
  }

  private void readItems(JsonParser parser, String key, Consumer<Object> action) {
    parser.nextToken();
    for (int item = 1; parser.nextToken() != JsonToken.END_ARRAY; item++) {
      bytes = 0;
      try {
        action.accept(Objects.requireNonNull(tree(parser)));
      } catch (BadInputException e) {
        throw e.in(key + " #" + item);
      }
    }
  }

  private void scan(int start, Consumer<JsonParser> action) {
    try (Reader rest = new StringReader(text)) {
      rest.skip(start);
      try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), rest)) {
        action.accept(parser);
      }
    } catch (StreamConstraintsException e) {
      throw tooLarge();
    } catch (JacksonException | IOException e) {
      boolean ours = text.substring(0, Math.min(40, text.length())).contains("\"seafog\"");
      throw new BadInputException(
          ours ? "This save is cut off or damaged." : "This is not a Seafog save.", e);
    }
  }

  private @Nullable Object tree(JsonParser parser) {
    count(parser);
    if (parser.isExpectedStartObjectToken()) {
      Map<String, Object> object = new LinkedHashMap<>();
      for (String key = parser.nextName(); key != null; key = parser.nextName()) {
        parser.nextToken();
        // Format 1 wrote a component called "type" under the same key as the tag before it.
        boolean clash = key.equals(Shape.TAG) && object.containsKey(key);
        put(object, clash ? Shape.OWN_TYPE : key, tree(parser));
      }
      return object;
    } else if (parser.isExpectedStartArrayToken()) {
      List<@Nullable Object> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(tree(parser));
      }
      return items;
    }
    return switch (parser.currentToken()) {
      case VALUE_STRING -> parser.getString();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NULL -> null;
      default -> parser.getNumberValue();
    };
  }

  @SuppressWarnings("NullAway") // A null stands for an empty Optional.
  private static <V> void put(Map<String, V> object, String key, @Nullable V value) {
    if (object.containsKey(key)) {
      throw new BadInputException("The key " + Words.quote(key) + " is given twice.");
    }
    object.put(key, value);
  }

  private void count(JsonParser parser) {
    boolean small = parser.currentToken().isNumeric() && parser.streamReadContext().inArray();
    bytes += small ? BYTES_PER_VALUE / 2 : BYTES_PER_VALUE;
    if (bytes > heap) {
      throw tooLarge();
    }
  }

  private static BadInputException tooLarge() {
    return new BadInputException(
        "This is too deeply nested, or too large for the memory that Java has. Raise that with -Xmx.");
  }
}
