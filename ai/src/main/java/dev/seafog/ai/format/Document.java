package dev.seafog.ai.format;

import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A parsed TOML file, not yet bound to a record. For one thread. */
public final class Document {
  final JsonNode root;

  Document(JsonNode root) {
    this.root = root;
  }

  /** Returns the value of a top-level key, spelt in any case. */
  public Optional<String> text(String key) {
    return Words.find(key, root.properties(), Map.Entry::getKey)
        .map(Map.Entry::getValue)
        .filter(JsonNode::isValueNode)
        .map(JsonNode::asString);
  }

  /** Returns the top-level keys. */
  public List<String> keys() {
    return List.copyOf(root.propertyNames());
  }

  /** Returns the document without some top-level keys, which the caller has dealt with. */
  public Document without(String... keys) {
    tools.jackson.databind.node.ObjectNode rest =
        tools.jackson.databind.node.JsonNodeFactory.instance.objectNode();
    for (Map.Entry<String, JsonNode> entry : root.properties()) {
      if (Words.find(entry.getKey(), List.of(keys), key -> key).isEmpty()) {
        rest.set(entry.getKey(), entry.getValue());
      }
    }
    return new Document(rest);
  }

  /** Refuses a file whose {@code format} is later than this one reads. */
  static void checkFormat(String format, String kind, int newest) {
    Require.that(
        format.matches("[1-9]\\d{0,8}"), "format: %s is not a format number.", Words.quote(format));
    Require.that(
        Integer.parseInt(format) <= newest,
        "This %s is in format %s, from a newer Seafog; this one reads up to format %s.",
        kind,
        format,
        newest);
  }
}
