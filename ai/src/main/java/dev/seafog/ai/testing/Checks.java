package dev.seafog.ai.testing;

import dev.seafog.ai.play.Session;
import java.util.List;

/** Failures that print what was expected beside what was found. */
final class Checks {
  private static final int CONTEXT = 200;

  private Checks() {}

  static void that(boolean condition, String failure) {
    if (!condition) {
      throw new AssertionError(failure);
    }
  }

  static void same(Object expected, Object actual, String failure) {
    if (expected.equals(actual)) {
      return;
    }
    String a = expected.toString();
    String b = actual.toString();
    int from = Math.max(0, com.google.common.base.Strings.commonPrefix(a, b).length() - CONTEXT);
    throw new AssertionError(
        failure + "\nexpected: " + excerpt(a, from) + "\nactual:   " + excerpt(b, from));
  }

  private static String excerpt(String text, int from) {
    return (from > 0 ? "..." : "")
        + com.google.common.base.Ascii.truncate(text.substring(from), 3 * CONTEXT, "...");
  }

  /** Returns all that a player can see of a session, but for the prompt's id. */
  static List<Object> seen(Session session) {
    return List.of(
        session.prompt().map(p -> List.of(p.text(), p.form(), p.usual())),
        session.view(),
        session.result(),
        session.events());
  }
}
