package dev.seafog.ai.jutland.sealed;

import static dev.seafog.core.Immutables.first;

import com.google.common.base.CharMatcher;
import com.google.common.io.BaseEncoding;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Messages as text that survives e-mail and chat: Base64 between two marker words. A marker has no
 * space or punctuation for a mail program to break at or to prettify. Stateless.
 */
final class Envelope {
  private static final int MAX_CHARACTERS = 8_000_000;
  private static final int MAX_MESSAGES = 5_000;

  private static final String BEGIN = "BEGINSEAFOGSEARCH";
  private static final String END = "ENDSEAFOGSEARCH";
  private static final Pattern MARKER = Pattern.compile(BEGIN + "|" + END);
  private static final BaseEncoding BASE64 = BaseEncoding.base64().omitPadding();
  private static final CharMatcher DIGITS =
      CharMatcher.inRange('A', 'Z')
          .or(CharMatcher.inRange('a', 'z'))
          .or(CharMatcher.inRange('0', '9'))
          .or(CharMatcher.anyOf("+/"))
          .precomputed();

  private Envelope() {}

  static String write(Message message) {
    String title = "Seafog sealed search, game " + message.gameName() + ": " + message + ".";
    String digits = BASE64.withSeparator("\n", 64).encode(message.bytes());
    return String.join("\n", title, BEGIN, digits, END, "");
  }

  /**
   * Finds every message in a text, and puts them in the order in which they were sent.
   *
   * @param known messages that the reader has, of which a damaged quotation does no harm
   */
  static List<Message> read(String text, List<Message> known) {
    Require.that(
        text.length() <= MAX_CHARACTERS,
        "A text of messages may have 8,000,000 characters at most.");
    // Dropping all else first undoes re-wrapping and quoting, even in the middle of a marker.
    String digits = DIGITS.retainFrom(text);
    List<MatchResult> markers =
        MARKER.matcher(digits).results().limit(2L * MAX_MESSAGES + 1).toList();
    Require.that(
        !markers.isEmpty(), "There is no message here. One runs from %s to %s.", BEGIN, END);
    Require.that(markers.size() <= 2 * MAX_MESSAGES, "A text may hold 5,000 messages at most.");
    List<Message> found = new ArrayList<>();
    for (int i = 0; i < markers.size(); i++) {
      if (markers.get(i).group().equals(BEGIN)) {
        int end = i + 1 < markers.size() ? markers.get(i + 1).start() : digits.length();
        found.add(open(digits.substring(markers.get(i).end(), end), known));
      } else if (i == 0 || markers.get(i - 1).group().equals(END)) {
        throw damaged();
      }
    }
    return found.stream().distinct().sorted(Comparator.comparingInt(Message::place)).toList();
  }

  private static Message open(String digits, List<Message> known) {
    // One digit past a multiple of four is not a whole byte, and cannot be decoded.
    byte[] bytes = BASE64.decode(digits.length() % 4 == 1 ? digits + "A" : digits);
    Optional<Message> whole = Message.read(bytes);
    return whole.or(() -> first(known, old -> old.beginsAs(bytes))).orElseThrow(Envelope::damaged);
  }

  private static BadInputException damaged() {
    return new BadInputException(
        "A message here is damaged or cut off, so nothing was taken. Have it sent again, as an"
            + " attached file if you can.");
  }
}
