package dev.seafog.tables.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression that is matched against the {@link #plain} form of a text. It is compiled
 * when first used, since most files need few of them. Threads may share it.
 */
public final class Wording {
  /** Nothing longer is looked at. This bounds the time that a match can take. */
  public static final int LONGEST = 400;

  private final String regex;
  private volatile @Nullable Pattern compiled;

  public Wording(String regex) {
    this.regex = regex;
  }

  public Matcher on(String text) {
    Pattern pattern = compiled;
    if (pattern == null) {
      pattern = Pattern.compile(regex);
      compiled = pattern;
    }
    return pattern.matcher(plain(text));
  }

  public boolean matches(String text) {
    return text.length() <= LONGEST && on(text).matches();
  }

  public boolean begins(String text) {
    return on(text).lookingAt();
  }

  public boolean isIn(String text) {
    return on(text).find();
  }

  /** Returns the start of the text with ASCII dashes and digits, each where it stood. */
  public static String plain(String text) {
    String start = text.length() > LONGEST ? text.substring(0, LONGEST) : text;
    for (int i = 0; i < start.length(); i++) {
      char c = start.charAt(i);
      if (c >= '！' && c <= '～') {
        start = start.replace(c, (char) (c - '！' + '!'));
      } else if (c > '~' && (c == '−' || Character.getType(c) == Character.DASH_PUNCTUATION)) {
        start = start.replace(c, '-');
      }
    }
    return start;
  }
}
