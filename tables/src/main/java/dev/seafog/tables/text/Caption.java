package dev.seafog.tables.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.text.Line.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text above a table: its title, and the dice that it names. */
final class Caption {
  private static final int NEAR = 6;
  private static final Splitter SENTENCES = Splitter.onPattern("(?<=[.!?]) ");
  private static final Pattern NOTE =
      Pattern.compile(
          "(?i)[*†]|(?:notes?|source|author|date|exported|generated|created|updated)\\b[^:]{0,9}:");
  private static final Pattern ROLLED =
      Pattern.compile(
          "(?i)(?:^|\\b(?:roll|throw)\\w*:? (?:an? |one |the |of |again )?\\(?)(?="
              + DiceWords.DICE
              + ")");
  private static final Pattern BRACKETED =
      Pattern.compile(
          "(?i)(?:[(\\[]|[-:,] )(?:roll:? (?:an? )?)?"
              + DiceWords.DICE
              + "(?: ?[-+±,].*| roll)?(?:[)\\]]|:?$)");
  private static final Pattern AT_AN_END =
      Pattern.compile("(?i)^" + DiceWords.DICE + "|" + DiceWords.DICE + "$");
  private static final Pattern EMPTIED =
      Pattern.compile("(?i)[(\\[](?:roll )?(?: ?[-+±,][^)\\]]*+)?[)\\]]");
  private static final Pattern ROLLING =
      Pattern.compile("(?i)\\b(?:roll|throw|dice|a die|table|random)|" + DiceWords.DICE);
  private static final Pattern FOR_ANOTHER_ROLL =
      Pattern.compile("(?i)\\b(?:for (?!each|every)|(?:after|on) an? )");
  private static final Pattern FILLER = Pattern.compile(" (?:a|one)(?= [dD]\\d)|\\.$");
  private static final Pattern FOR_THE_TABLE =
      Pattern.compile(
          "(?i)\\b(?:table|chart|below|following|consult|add|subtract|modif|drm|appl[yi]|plus\\b)|\\+ ?\\p{L}");

  /** How surely dice are the table's own. */
  enum Force {
    PLAIN,
    LIKELY,
    IN_PASSING
  }

  record Mention(int line, String text, String dice, Force force) {}

  private final List<Line> lines;
  private final Supplier<Optional<Line>> titleLine = Suppliers.memoize(this::findTitle);
  private final Supplier<List<Mention>> mentions = Suppliers.memoize(this::findMentions);

  Caption(List<Line> above) {
    List<Line> filled = above.stream().filter(line -> !line.isBlank()).toList();
    Optional<Line> heading = last(filled, line -> line.kind() == Kind.HEADING);
    int start = Math.max(filled.size() - NEAR, heading.map(filled::lastIndexOf).orElse(-1) + 1);
    lines = Stream.concat(heading.stream(), filled.stream().skip(start)).toList();
  }

  /** Returns the nearest heading, and the few lines just above the table. */
  List<Line> lines() {
    return lines;
  }

  boolean speaksOfRolling() {
    return lines.stream().map(Line::first).anyMatch(ROLLING.asPredicate());
  }

  private Optional<Line> findTitle() {
    return last(lines, line -> line.kind() == Kind.HEADING)
        .or(
            () ->
                last(
                    lines,
                    line ->
                        line.kind() != Kind.ITEM
                            && (!line.first().endsWith(".") || line.first().endsWith(".."))
                            && !NOTE.matcher(line.first()).lookingAt()
                            && !DiceWords.headRolls(line.first())));
  }

  /** Returns the title, or nothing; less its dice, if the table may take them from there. */
  String title(boolean lessDice) {
    String title = Cells.tidy(titleLine.get().map(Line::first).orElse(""));
    if (!lessDice || !(BRACKETED.matcher(title).find() || AT_AN_END.matcher(title).find())) {
      return title;
    }
    String bare = EMPTIED.matcher(DiceWords.without(title)).replaceFirst("");
    return CharMatcher.anyOf(" :,-–—").trimFrom(Cells.tidy(bare));
  }

  /**
   * Returns the dice that are named in the title or after it, the surest and then nearest first.
   */
  List<Mention> mentions() {
    return mentions.get();
  }

  private List<Mention> findMentions() {
    Optional<Line> title = titleLine.get();
    int start = title.map(lines::lastIndexOf).orElse(0);
    // A line such as "Roll 2d6" may stand just above a title that is not a heading.
    boolean dieFirst =
        start > 0
            && !lines.get(start).isMarkup()
            && !lines.get(start - 1).isMarkup()
            && DiceWords.begin(lines.get(start - 1).first());
    return Lists.reverse(lines.subList(dieFirst ? start - 1 : start, lines.size())).stream()
        .flatMap(
            line ->
                SENTENCES
                    .splitToStream(line.first())
                    .flatMap(
                        sentence ->
                            mention(line, Ranges.plain(sentence), title.equals(Optional.of(line)))
                                .stream()))
        .sorted(Comparator.comparing(Mention::force))
        .toList();
  }

  private Optional<Mention> mention(Line line, String text, boolean isTitle) {
    Matcher rolled = ROLLED.matcher(text);
    boolean isRolled = rolled.find();
    Matcher bracket = BRACKETED.matcher(text);
    boolean bracketed = (isTitle || line.equals(Iterables.getLast(lines))) && bracket.find();
    if (!(isTitle || isRolled || bracketed || DiceWords.begin(text))) {
      return Optional.empty();
    }
    boolean plain =
        DiceWords.headRolls(FILLER.matcher(text).replaceAll(""))
            || (bracketed && isTitle && text.split(" ", -1).length < 7);
    boolean likely =
        bracketed
            || (isRolled
                && FOR_THE_TABLE.matcher(text).find()
                && !FOR_ANOTHER_ROLL.matcher(text).find())
            || (isTitle && AT_AN_END.matcher(text).find());
    Force force = plain ? Force.PLAIN : likely ? Force.LIKELY : Force.IN_PASSING;
    return DiceWords.find(bracketed ? bracket.group() : text.substring(isRolled ? rolled.end() : 0))
        .map(dice -> new Mention(line.number(), text, dice, force));
  }

  private static Optional<Line> last(List<Line> lines, Predicate<Line> wanted) {
    return Lists.reverse(lines).stream().filter(wanted).findFirst();
  }
}
