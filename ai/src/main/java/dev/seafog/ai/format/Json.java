package dev.seafog.ai.format;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import java.io.StringWriter;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

/** Writes records as JSON, and parses saves. Stateless. */
public final class Json {
  private static final int MAX_CHARACTERS = 32_000_000;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(50).maxTokenCount(2_000_000).build())
          .build();

  /** Writing needs no mapper, and one is slow to set up. */
  private static final class Reader {
    static final JsonMapper MAPPER = new JsonMapper(FACTORY);
  }

  private Json() {}

  /** Writes a record on one line, in the form that {@link Binder} reads. */
  public static String write(Record value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
      new RecordWriter(out).write(value, Object.class);
    }
    return text.toString();
  }

  /** Parses what should be a save. */
  public static Document readSave(String text) {
    Require.that(text.length() <= MAX_CHARACTERS, "A save may have 32,000,000 characters at most.");
    Require.that(!text.isBlank(), "This save is empty.");
    String json = text.startsWith("\uFEFF") ? text.substring(1) : text;
    try (JsonParser scan = Reader.MAPPER.createParser(json)) {
      // A first pass keeps nothing, so that a file past the limits never fills the heap.
      scan.nextToken();
      scan.skipChildren();
      return new Document(Reader.MAPPER.readTree(json));
    } catch (StreamConstraintsException e) {
      throw new BadInputException(
          "This is too large, or too deeply nested, to be a Seafog save.", e);
    } catch (JacksonException e) {
      boolean ours = text.substring(0, Math.min(40, text.length())).contains("\"seafog\"");
      throw new BadInputException(
          ours ? "This save is cut off or damaged." : "This is not a Seafog save.", e);
    }
  }
}
