package dev.seafog.ai.format;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.google.common.collect.ImmutableMap;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.MutableCoercionConfig;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.type.LogicalType;

/**
 * Writes records as JSON and reads them back strictly, with Jackson databind. A key is a
 * component's name in lower case with hyphens, and empty and false values are left out. Stateless.
 */
public final class Json {
  static final JsonMapper MAPPER =
      JsonMapper.builder()
          .annotationIntrospector(new RecordIntrospector())
          .addModule(new JsonModule())
          .changeDefaultVisibility(all -> all.with(JsonAutoDetect.Visibility.NONE))
          .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .disable(EnumFeature.READ_ENUMS_USING_TO_STRING, EnumFeature.WRITE_ENUMS_USING_TO_STRING)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .withCoercionConfig(LogicalType.Textual, Json::refuseOtherShapes)
          .build();

  private Json() {}

  private static void refuseOtherShapes(MutableCoercionConfig text) {
    text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
        .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
        .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail);
  }

  /**
   * Writes a record on one line.
   *
   * @throws IllegalStateException if it holds a null, or a type that cannot be saved
   */
  public static String write(Record value) {
    try {
      // A StringWriter takes half the heap of Jackson's own buffer, which a long game needs.
      StringWriter text = new StringWriter();
      MAPPER.writeValue(text, value);
      return text.toString();
    } catch (JacksonException e) {
      throw new IllegalStateException(
          "Cannot save " + JsonReader.place(e) + ": " + e.getOriginalMessage(), e);
    }
  }

  /** Writes maps, lists, strings, numbers and booleans on one line. */
  public static String writeTree(Object tree) {
    return JsonMapper.shared().writeValueAsString(tree);
  }

  /** Returns the keys of a record that stands for an interface, with its tag first. */
  public static Map<String, Object> taggedKeys(Record value) {
    return ImmutableMap.<String, Object>builder()
        .put(Shape.TAG, Shape.of(value.getClass()).kind())
        .putAll(JsonFile.parse(write(value)).keys())
        .buildKeepingLast();
  }

  /** Reads a list of strings or whole numbers. Comes back empty for any other text. */
  public static Optional<List<String>> readWords(String json) {
    try {
      return Optional.of(JsonMapper.shared().readTree(json))
          .filter(JsonNode::isArray)
          .filter(list -> list.valueStream().allMatch(v -> v.isString() || v.isIntegralNumber()))
          .map(list -> list.valueStream().map(JsonNode::asString).toList());
    } catch (JacksonException notJson) {
      return Optional.empty();
    }
  }

  /**
   * Reads what {@link #write} wrote. A {@link JsonReader} can be told of a chart or of payloads.
   *
   * @throws dev.seafog.core.BadInputException if it is not JSON, or does not fit the type
   */
  public static <T> T read(String json, Class<T> type) {
    return new JsonReader().read(json, type);
  }
}
