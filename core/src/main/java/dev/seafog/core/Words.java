package dev.seafog.core;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Matching and listing words as people write them. Stateless. */
public final class Words {
  private static final int MOST_LISTED = 30;
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  private Words() {}

  /**
   * Returns the text without its case, accents, spaces, hyphens, underscores and apostrophes. A
   * minus sign at the start stays, since -1 is not 1.
   */
  public static String key(String text) {
    String plain = java.text.Normalizer.normalize(text, java.text.Normalizer.Form.NFKD);
    StringBuilder key = new StringBuilder(plain.length());
    for (int i = 0; i < plain.length(); i++) {
      char c = plain.charAt(i);
      int type = Character.getType(c);
      boolean dash = type == Character.DASH_PUNCTUATION || c == '−';
      if (dash && key.isEmpty() && i + 1 < plain.length() && DIGIT.matches(plain.charAt(i + 1))) {
        key.append('-');
      } else if (!Character.isWhitespace(c)
          && "_'’".indexOf(c) < 0
          && type != Character.DASH_PUNCTUATION
          && type != Character.NON_SPACING_MARK
          && type != Character.FORMAT) {
        key.append(Character.toLowerCase(c));
      }
    }
    return key.toString();
  }

  /** Returns {@code FULL_SPEED} as {@code full-speed}. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Finds the option whose name is the typed text, or failing that has its {@link #key}. */
  public static <T> Optional<T> find(
      String typed, Collection<T> options, Function<T, String> name) {
    String key = key(typed);
    T loose = null;
    for (T option : options) {
      String candidate = name.apply(option);
      if (candidate.equals(typed)) {
        return Optional.of(option);
      } else if (loose == null && key(candidate).equals(key)) {
        loose = option;
      }
    }
    return Optional.ofNullable(loose);
  }

  /** As {@link #find}, but refuses unknown text, saying what kind of thing was wanted. */
  public static <T> T choose(
      String kind, String typed, Collection<T> options, Function<T, String> name) {
    return find(typed, options, name)
        .orElseThrow(() -> unknown(kind, typed, options.stream().map(name).toList()));
  }

  /** Returns a refusal of unknown text that offers the likeliest name, or else all of them. */
  public static BadInputException unknown(String kind, String typed, Collection<String> names) {
    String help =
        closest(typed, names)
            .map(name -> "Did you mean " + quote(name) + "?")
            .orElseGet(() -> names.isEmpty() ? "There are none." : "Use " + or(names) + ".");
    return new BadInputException("There is no " + kind + " " + quote(typed) + ". " + help);
  }

  /** Returns the name that the typed text most likely misspells. */
  public static Optional<String> closest(String typed, Collection<String> names) {
    String key = key(typed);
    int allowed = Math.min(2, key.length() / 3);
    return names.stream()
        .filter(name -> Math.abs(key(name).length() - key.length()) <= allowed)
        // Things that differ only in their numbers are different things, not slips.
        .filter(
            name ->
                !DIGIT.removeFrom(key(name)).equals(DIGIT.removeFrom(key)) || key(name).equals(key))
        .filter(name -> key.length() < 100 && edits(key, key(name)) <= allowed)
        .min(Comparator.comparingInt(name -> edits(key, key(name))));
  }

  /** Counts the letters to add, drop, change or swap to make one word of the other. */
  private static int edits(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }

  /** Quotes somebody's text for a message, cut short if it is long. */
  public static String quote(String text) {
    return '"' + Ascii.truncate(text, 60, "...") + '"';
  }

  /** Returns "a, b and c". */
  public static String and(Collection<?> items) {
    return list(items, " and ");
  }

  /** Returns "a, b or c", cut short if there are many. */
  public static String or(Collection<?> items) {
    if (items.size() <= MOST_LISTED) {
      return list(items, " or ");
    }
    List<Object> some = new ArrayList<>(items.stream().limit(MOST_LISTED).toList());
    some.add("one of " + (items.size() - MOST_LISTED) + " more");
    return list(some, " or ");
  }

  private static String list(Collection<?> items, String lastJoint) {
    StringBuilder text = new StringBuilder();
    int left = items.size();
    for (Object item : items) {
      left--;
      text.append(item).append(left > 1 ? ", " : left == 1 ? lastJoint : "");
    }
    return text.toString();
  }

  /** Returns "1 zone", "2 zones" or "2 hexes". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : noun.endsWith("x") ? "es" : "s");
  }

  /** Returns the text with a capital first letter. */
  public static String capital(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
