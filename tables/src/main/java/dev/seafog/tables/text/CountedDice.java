package dev.seafog.tables.text;

import dev.seafog.core.dice.Notation;
import dev.seafog.tables.internal.Span;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Dice whose number is given but not their sides: "two dice", "1 die", "2D+1".
 *
 * @param sixSided what they are if they are d6s
 */
record CountedDice(String written, int count, Notation sixSided) {
  private static final List<String> NUMBERS = List.of("one", "two", "three", "four", "five", "six");

  static final String REGEX =
      "(?:(?:1|one|a|a single) (?:(?:six|6)-sided )?die"
          + "|(?:[1-9]|%s|a pair of) (?:(?:six|6)-sided )?dice|[1-9]d)(?![\\p{L}\\d%%])"
              .formatted(String.join("|", NUMBERS));
  private static final Pattern COUNTED = Pattern.compile("(?i)" + REGEX);

  /** Returns whether dice, as {@link Header#notation} finds them, are only counted. */
  static boolean are(String dice) {
    return COUNTED.matcher(dice).lookingAt();
  }

  static Optional<CountedDice> of(String dice) {
    Matcher counted = COUNTED.matcher(dice);
    if (!counted.lookingAt()) {
      return Optional.empty();
    }
    int count = count(dice.toLowerCase(Locale.ROOT));
    Notation sixSided = Notation.parse(count + "d6" + dice.substring(counted.end()));
    return Optional.of(new CountedDice(dice, count, sixSided));
  }

  private static int count(String dice) {
    if (dice.startsWith("a ")) {
      return dice.startsWith("a pair") ? 2 : 1;
    }
    return Character.isDigit(dice.charAt(0))
        ? dice.charAt(0) - '0'
        : NUMBERS.indexOf(dice.substring(0, dice.indexOf(' '))) + 1;
  }

  /**
   * Returns whether the rows reach both ends of the d6s. They may run a little past, for modifiers,
   * but not so far that the dice might be d8s.
   */
  boolean fit(List<Span> spans) {
    Span reach = spans.stream().reduce(Span::with).orElseThrow();
    int tooHigh = sixSided.max() + 2 * count;
    return reach.low() <= sixSided.min()
        && reach.high() >= sixSided.max()
        && spans.stream()
            .allMatch(
                span -> (span.high() == Span.OPEN_ABOVE ? span.low() : span.high()) < tooHigh);
  }

  /** Returns whether a die is rolled with this many, counting a d66 or a d100 as several. */
  boolean mayBe(Notation die) {
    return count == 1 ? die.min() <= 1 : die.min() == count || die.max() > 20;
  }
}
