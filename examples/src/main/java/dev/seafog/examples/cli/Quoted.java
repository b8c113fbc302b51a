package dev.seafog.examples.cli;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.stream.Collectors;

/** Users' text in a message, cut short if there is much of it. */
final class Quoted {
  private static final int LONGEST = 60;
  private static final int MOST_LISTED = 20;

  private Quoted() {}

  static String one(String text) {
    return '"' + Ascii.truncate(text, LONGEST, "...") + '"';
  }

  static String list(List<String> texts) {
    int more = texts.size() - MOST_LISTED;
    return texts.stream()
        .limit(MOST_LISTED)
        .map(Quoted::one)
        .collect(Collectors.joining(", ", "", more > 0 ? " and " + more + " more" : ""));
  }
}
