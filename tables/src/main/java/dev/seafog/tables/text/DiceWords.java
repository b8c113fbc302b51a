package dev.seafog.tables.text;

import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.internal.Ranges;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds dice, and the words that head a column of rolls, in a table's text. */
final class DiceWords {
  private static final List<String> NUMBERS = List.of("one", "two", "three", "four", "five", "six");
  private static final String COUNTED =
      "(?:(?:1|one|a|a single) (?:(?:six|6)-sided )?die"
          + "|(?:[1-9]|%s|a pair of) (?:(?:six|6)-sided )?dice|[1-9]d)(?![\\p{L}\\d%%])"
              .formatted(String.join("|", NUMBERS));
  private static final String POOL =
      "(?:\\d{0,10}[dz](?:\\d{1,10}|%)|\\d{1,5}df|\\d?w(?:6|10|20|100))(?:(?:k[hl]?|d[lh])\\d{0,5}|(?:ro?|!|[<>]=?)\\d{1,5}|!(?=\\))){0,5}";
  private static final String DICE =
      "(?<![\\p{L}\\d])(?:-?"
          + POOL
          + "|"
          + COUNTED
          + ")(?:(?: ?[+*] ?| ?x ?(?=\\d++\\b)|-|/(?=\\d++\\b)| - (?=\\w{1,9}(?:$|\\))))(?:"
          + POOL
          + "|\\d{1,10})){0,100}(?![\\p{L}\\d])";
  private static final String WORD =
      "(?:(?:rolls?|die|dice|dr|modified|wurf|würfel|dados?|dés?|tirada)(?![\\p{L}\\d])|"
          + DICE
          + ")";
  private static final Pattern DIE = Pattern.compile("(?i)" + DICE);

  /** Text that may be notation from end to end, with brackets that {@link #DICE} cannot follow. */
  private static final Pattern WHOLE = Pattern.compile("\\(.*\\)[^ ]+|[^ /(]+[!(][^ ]*");

  private static final Pattern COUNT = Pattern.compile("(?i)" + COUNTED);
  private static final Pattern ROLL =
      Pattern.compile(
          "(?iu)(?<!\\p{L})" + WORD + "(?::? ?\\(?(?:" + WORD + "|[01]+-\\d+)\\)?){0,3}:?");
  private static final Pattern WEIGHTS =
      Pattern.compile(
          "(?i)(?:relative |% ?)?(?:weight(?:s|ing)?|wt|freq(?:uency)?|chances?|prob(?:ability)?|likelihood|percent(?:age)?|copies|%)(?: ?\\(?%\\)?)?(?![\\p{L}\\d])");

  private DiceWords() {}

  /** Returns whether text begins with dice, or with a word such as "Roll". */
  static boolean begin(String text) {
    return ROLL.matcher(Ranges.plain(text)).lookingAt();
  }

  /** Returns where the words that head rolls or weights end, or 0 if the text begins otherwise. */
  static int endOfRollWords(String text) {
    Matcher words = ROLL.matcher(Ranges.plain(text));
    return words.lookingAt() || words.usePattern(WEIGHTS).lookingAt() ? words.end() : 0;
  }

  /** Returns whether a cell does nothing but head a column of rolls. */
  static boolean headRolls(String cell) {
    // "DR" is far more often a result, "defender retreats", than "dice roll".
    return !cell.equalsIgnoreCase("DR") && ROLL.matcher(Ranges.plain(cell)).matches();
  }

  static boolean headWeights(String cell) {
    return WEIGHTS.matcher(cell).matches();
  }

  static boolean headRollsOrWeights(String cell) {
    return headRolls(cell) || headWeights(cell);
  }

  static boolean nameARoll(String text) {
    return ROLL.matcher(Ranges.plain(text)).find();
  }

  static boolean startWithDice(String text) {
    return DIE.matcher(Ranges.plain(text)).lookingAt();
  }

  /** Returns whether dice have a number but no sides: "two dice", "1 die", "2D+1". */
  static boolean areCounted(String dice) {
    return COUNT.matcher(dice).lookingAt();
  }

  /** Returns the first dice in some text whose sides are given, or else the first of any. */
  static Optional<String> find(String text) {
    String plain = Ranges.plain(text);
    List<String> found = DIE.matcher(plain).results().map(MatchResult::group).toList();
    boolean whole =
        !found.isEmpty() && WHOLE.matcher(plain).matches() && tryParse(plain).isPresent();
    return whole
        ? Optional.of(plain)
        : found.stream().min(Comparator.comparing(DiceWords::areCounted));
  }

  /** Returns the text with a ¤ for each character of its dice. */
  static String mask(String text) {
    return DIE.matcher(text).replaceAll(dice -> "¤".repeat(dice.group().length()));
  }

  static String without(String text) {
    return DIE.matcher(text).replaceFirst("");
  }

  /** Returns how many dice are counted. */
  static int count(String dice) {
    String first = dice.toLowerCase(Locale.ROOT).replace("a pair", "two").replaceFirst(" .*", "");
    return first.matches("\\d.*") ? first.charAt(0) - '0' : Math.max(1, NUMBERS.indexOf(first) + 1);
  }

  /** Reads dice, taking those that are only counted for d6s. */
  static Notation parse(String dice) {
    return Notation.parse(
        areCounted(dice)
            ? COUNT.matcher(dice).replaceFirst(count(dice) + "d6")
            : dice.toLowerCase(Locale.ROOT).replace("w", "d").replace("d00", "d100"));
  }

  static Optional<Notation> tryParse(String dice) {
    try {
      return Optional.of(parse(dice));
    } catch (BadInputException notDice) {
      return Optional.empty();
    }
  }
}
