package dev.seafog.tables.text;

import com.google.common.collect.Lists;
import dev.seafog.tables.internal.Ranges;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the lines above a table's rows say of it.
 *
 * @param title empty if it has none
 * @param columns the line that heads the columns, the rolls' first
 * @param die the text that names its die, as a line of one cell
 * @param strays lines under the header, which can only be rows that have no range
 */
record Header(String title, Optional<Line> columns, Optional<Line> die, List<Line> strays) {
  private static final String DICE = "\\d{0,10}[dz](?:\\d{1,10}|%)(?:k[hl]?\\d{0,5})?";
  private static final String NOTATION =
      "(?:-?"
          + DICE
          + "|"
          + CountedDice.REGEX
          + ")(?:(?: ?\\+ ?|-| - (?=\\w{1,9}(?:$|\\))))(?:"
          + DICE
          + "|\\d{1,10})){0,100}";
  private static final Pattern DIE =
      Pattern.compile("(?i)(?<![\\p{L}\\d])" + NOTATION + "(?![\\p{L}\\d])");
  private static final String ROLL_WORD =
      "(?:rolls?|die|dice|dr|modified|" + NOTATION + ")(?![\\p{L}\\d])";
  private static final Pattern ROLL =
      Pattern.compile(
          "(?i)" + ROLL_WORD + "(?::? ?\\(?(?:" + ROLL_WORD + "|[01]+-\\d+)\\)?){0,3}:?");

  private static final Pattern NOTE =
      Pattern.compile(
          "(?i)[*†]|(?:notes?|source|author|date|exported|generated|created|updated)\\b[^:]{0,9}:");

  /** Returns whether text begins with a die, or with a word such as "Roll". */
  static boolean begins(String text) {
    return ROLL.matcher(Ranges.plain(text)).lookingAt();
  }

  /** Returns whether a cell does nothing but head a column of rolls. */
  static boolean isRollCell(String cell) {
    return ROLL.matcher(Ranges.plain(cell)).matches();
  }

  static boolean startsWithDie(String text) {
    return DIE.matcher(Ranges.plain(text)).lookingAt();
  }

  /** Returns the first dice in some text whose sides are given, or else the first of any. */
  static Optional<String> notation(String text) {
    return DIE.matcher(Ranges.plain(text))
        .results()
        .map(found -> found.group())
        .min(Comparator.comparing(CountedDice::are));
  }

  /** Reads the lines, blank ones too, between the table before and this one's first row. */
  static Header of(List<Line> lines) {
    List<Line> above = lines.stream().filter(line -> !line.isBlank()).toList();
    int at = headerIndex(above);
    Optional<Line> columns = at < 0 ? Optional.empty() : Optional.of(cut(above.get(at)));
    List<Line> before = at < 0 ? above : above.subList(0, at);
    List<Line> after = at < 0 ? List.of() : above.subList(at + 1, above.size());
    Optional<Line> titleLine =
        last(before, line -> line.kind() == Line.Kind.HEADING)
            .or(() -> last(before, line -> line.width() == 1 && isTitleLike(line.first())));
    Optional<Line> die =
        dieLine(above, columns, titleLine, Header::namesSides)
            .or(() -> dieLine(above, columns, titleLine, Header::namesDie));
    String title = titleLine.map(line -> Cells.tidy(line.first())).orElse("");
    return new Header(
        die.isPresent() && die.equals(titleLine) ? withoutDie(title) : title,
        columns,
        die,
        after.stream().filter(line -> line.width() > 1 && !line.first().isEmpty()).toList());
  }

  private static Optional<Line> dieLine(
      List<Line> above, Optional<Line> columns, Optional<Line> title, Predicate<Line> names) {
    int start = title.map(Line::number).orElse(0);
    return Stream.of(
            columns,
            title,
            last(above, line -> line.number() > start && begins(line.first()) && names.test(line)),
            last(
                above,
                line ->
                    startsWithDie(line.first()) && !isSentence(line.first()) && names.test(line)))
        .flatMap(Optional::stream)
        .filter(names)
        .findFirst();
  }

  private static int headerIndex(List<Line> above) {
    // Only the few lines just above the rows can be the header.
    List<Line> near = above.subList(Math.max(0, above.size() - 3), above.size());
    List<Line> lowest = above.subList(Math.max(0, above.size() - 1), above.size());
    return last(near, line -> line.width() > 1 && (begins(line.first()) || namesDie(line)))
        .or(() -> last(lowest, line -> line.width() > 1))
        .or(
            () ->
                last(
                    lowest,
                    line ->
                        line.kind() != Line.Kind.HEADING
                            && begins(line.first())
                            && !isSentence(line.first())))
        .or(() -> last(lowest, line -> line.first().contains("\t") && !namesDie(line)))
        .map(above::lastIndexOf)
        .orElse(-1);
  }

  /** Cuts a header that is one run of text, such as "d20 Weather", after the die. */
  private static Line cut(Line line) {
    if (line.width() > 1) {
      return line;
    }
    String text = line.first();
    Matcher roll = ROLL.matcher(Ranges.plain(text).replace('\t', ' '));
    int end = roll.lookingAt() ? roll.end() : text.indexOf('\t');
    boolean dieComesLater = notation(text.substring(0, end)).isEmpty() && namesDie(line);
    List<String> cells =
        dieComesLater
            ? List.of(text)
            : List.of(text.substring(0, end), text.substring(end).strip());
    return new Line(line.number(), Line.Kind.SPACED, cells, List.of());
  }

  private static boolean namesDie(Line line) {
    return notation(line.first()).isPresent();
  }

  static boolean namesSides(Line line) {
    return notation(line.first()).filter(dice -> !CountedDice.are(dice)).isPresent();
  }

  private static boolean isTitleLike(String text) {
    return !isSentence(text) && !NOTE.matcher(text).lookingAt() && !isRollCell(text);
  }

  private static boolean isSentence(String text) {
    return text.endsWith(".") && !text.endsWith("..");
  }

  private static String withoutDie(String title) {
    String bare =
        DIE.matcher(title).replaceFirst("").replaceFirst("(?i)[(\\[](?:roll )?[)\\]]", "");
    return com.google.common.base.CharMatcher.anyOf(" :,-–—").trimFrom(Cells.tidy(bare));
  }

  private static Optional<Line> last(List<Line> lines, Predicate<Line> wanted) {
    return Lists.reverse(lines).stream().filter(wanted).findFirst();
  }
}
