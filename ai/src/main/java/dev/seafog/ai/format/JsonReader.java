package dev.seafog.ai.format;

import com.google.common.base.Throwables;
import dev.seafog.core.BadInputException;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.HexChart;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;

/** Makes records of JSON, refusing whatever does not fit them. For one thread and one file. */
public final class JsonReader {
  private final Map<Class<?>, List<? extends Class<?>>> kinds = new HashMap<>();
  private @Nullable HexChart chart;

  /** Returns the reader that a deserializer is working for. */
  static JsonReader of(DeserializationContext context) {
    return (JsonReader) context.getAttribute(JsonReader.class);
  }

  /** Sets the chart that names hexes. A chart that is read sets it too. */
  public void useChart(Chart chart) {
    if (chart instanceof HexChart hexes) {
      this.chart = hexes;
    }
  }

  /** Sets the records that may stand for an interface that is not sealed. */
  public void useKinds(Class<?> type, List<? extends Class<?>> records) {
    kinds.put(type, records);
  }

  HexChart chart() {
    if (chart == null) {
      throw new BadInputException("There is no hex chart to find this on.");
    }
    return chart;
  }

  List<Shape> kindsOf(Class<?> type) {
    return Shape.kindsOf(type, kinds);
  }

  /** Reads a whole text. */
  public <T> T read(String json, Class<T> type) {
    return bind(JsonFile.parse(json).keys(), type);
  }

  /** Binds a tree from a {@link JsonFile}. */
  public <T> T bind(Object tree, Class<T> type) {
    return type.cast(bind(tree, (Type) type));
  }

  /** Binds a tree to a type that may be generic. */
  public Object bind(Object tree, Type type) {
    try {
      return Json.MAPPER
          .readerFor(Json.MAPPER.constructType(type))
          .withAttribute(JsonReader.class, this)
          .readValue(
              tree instanceof JsonNode node
                  ? node
                  : JsonMapper.shared().<JsonNode>valueToTree(tree));
    } catch (JacksonException e) {
      throw new BadInputException((e.getPath().isEmpty() ? "" : place(e) + ": ") + problem(e), e);
    }
  }

  static String place(JacksonException e) {
    return e.getPath().stream()
        .map(at -> at.getPropertyName() == null ? "#" + (at.getIndex() + 1) : at.getPropertyName())
        .collect(Collectors.joining(", "))
        .replace(", #", " #");
  }

  /** Jackson's own messages name classes, which mean nothing to a player. */
  private static String problem(JacksonException e) {
    for (Throwable cause : Throwables.getCausalChain(e)) {
      if (cause instanceof BadInputException) {
        return String.valueOf(cause.getMessage());
      }
    }
    return e instanceof UnrecognizedPropertyException
        ? "There is no such key."
        : "This value does not fit.";
  }
}
