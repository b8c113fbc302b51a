package dev.seafog.ai.jutland.sealed;

import dev.seafog.ai.format.Json;
import dev.seafog.ai.format.JsonReader;
import dev.seafog.core.Require;
import dev.seafog.core.chart.Hex;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/**
 * All that one side commits to in one turn. Immutable.
 *
 * @param changes what became of its forces before they moved, in order
 * @param tracks every force's track, by its name: where it began, then each hex that it entered
 */
record TurnOrders(List<Change> changes, Map<String, List<Hex>> tracks) {
  static final int MAX_BYTES = 20_000;

  /** Something other than a move that happens to a force. */
  sealed interface Change {
    String force();

    /** Says what happened, for the audit's log. */
    default String sentence() {
      if (this instanceof Formed formed) {
        return force() + " (" + formed.kind() + ") starts in " + formed.base();
      } else if (this instanceof Split split) {
        return force() + " (" + split.kind() + ") splits from " + split.from();
      } else if (this instanceof Joined joined) {
        return force() + " joins " + joined.into();
      } else if (this instanceof Placed placed) {
        return force() + " is placed in " + placed.hex() + " after a battle";
      }
      return force() + (this instanceof Steaming ? " raises steam" : " is lost");
    }
  }

  /** A force is set up at a base. */
  record Formed(String force, TaskForce.Kind kind, Hex base) implements Change {}

  /** A force starts to raise steam. */
  record Steaming(String force) implements Change {}

  /** A new force parts from another. */
  record Split(String force, TaskForce.Kind kind, String from) implements Change {}

  /** A force becomes part of another. */
  record Joined(String force, String into) implements Change {}

  /** A force is gone for good. */
  record Lost(String force) implements Change {}

  /** A battle has left a force in another hex. */
  record Placed(String force, Hex hex) implements Change {}

  /** Reads a plot from the text that was committed to. */
  static TurnOrders read(String json, Terms terms) {
    JsonReader reader = new JsonReader();
    reader.useChart(terms.board());
    return reader.read(json, TurnOrders.class);
  }

  /** Returns the text to commit to. It is kept as it is, so that no later Seafog need remake it. */
  String write() {
    String json = Json.write(this);
    Require.that(
        json.getBytes(StandardCharsets.UTF_8).length <= MAX_BYTES,
        "These orders are too long: one turn's plot may take 20,000 bytes at most.");
    return json;
  }
}
