package dev.seafog.tables.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.text.Line.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text above a table: its title, and the dice that it names. */
final class Caption {
  private static final int NEAR = 6;
  private static final Splitter SENTENCES = Splitter.onPattern("(?<=[.!?]) ");
  private static final Pattern NO_TITLE =
      Pattern.compile(
          "(?i)[*†]|(?:notes?|source|author|date|exported|generated|created|updated)\\b[^:]{0,9}:|.*(?<!\\.)\\.$");

  // These match text in which dice are masked as ¤.
  private static final Pattern ROLLED =
      Pattern.compile("(?i)(?:^|\\b(?:roll|throw)\\w*:? (?:an? |one |the |of |again )?\\(?)(?=¤)");
  private static final Pattern BRACKETED =
      Pattern.compile(
          "(?i)(?:[(\\[]|[-:,] )(?:roll:? (?:an? )?)?¤++(?: ?[-+±,].*| roll)?(?:[)\\]]|:?$)");
  private static final Pattern AT_AN_END = Pattern.compile("^¤|¤$");
  private static final Pattern ROLLING =
      Pattern.compile("(?i)\\b(?:roll|throw|dice|table|random)|¤");
  private static final Pattern FOR_THE_TABLE =
      Pattern.compile(
          "(?i)(?!.*\\b(?:for (?!each|every)|(?:after|on) an? ))"
              + ".*(?:\\b(?:table|chart|below|following|consult|add|subtract|modif|drm|appl[yi]|plus\\b)|\\+ ?\\p{L})");

  /** How surely dice are the table's own. */
  enum Force {
    PLAIN,
    LIKELY,
    IN_PASSING
  }

  record Mention(int line, String text, String dice, Force force) {}

  private final List<Line> lines;

  /** The title's place in the lines, or -1. */
  private final int title;

  private final Supplier<List<Mention>> mentions = Suppliers.memoize(this::findMentions);

  Caption(List<Line> above) {
    lines = near(above);
    int found = lines.size() - 1;
    while (found >= 0 && !mayBeTitle(lines.get(found))) {
      found--;
    }
    title = !lines.isEmpty() && lines.get(0).kind() == Kind.HEADING ? 0 : found;
  }

  /** Returns the nearest heading, and the last few lines after it. */
  static List<Line> near(List<Line> above) {
    List<Line> near = new ArrayList<>();
    for (Line line : Lists.reverse(above)) {
      if (!line.isBlank() && (near.size() < NEAR || line.kind() == Kind.HEADING)) {
        near.add(0, line);
        if (line.kind() == Kind.HEADING) {
          break;
        }
      }
    }
    return near;
  }

  private static boolean mayBeTitle(Line line) {
    String text = line.first();
    return line.kind() != Kind.ITEM
        && !NO_TITLE.matcher(text).lookingAt()
        && !DiceWords.headRolls(text);
  }

  boolean speaksOfRolling() {
    return lines.stream().anyMatch(line -> ROLLING.matcher(DiceWords.mask(line.first())).find());
  }

  /** Returns the title, or nothing; less its dice, if the table may take them from there. */
  String title(boolean lessDice) {
    String text = title < 0 ? "" : Cells.tidy(lines.get(title).first());
    String masked = lessDice ? DiceWords.mask(text) : "";
    if (!BRACKETED.matcher(masked).find() && !AT_AN_END.matcher(masked).find()) {
      return text;
    }
    String bare =
        DiceWords.without(text)
            .replaceFirst("(?i)[(\\[](?:roll )?(?: ?[-+±,][^)\\]]*+)?[)\\]]", "");
    return CharMatcher.anyOf(" :,-–—").trimFrom(Cells.tidy(bare));
  }

  /** Returns the dice that are named in the title or after it, the surest and nearest first. */
  List<Mention> mentions() {
    return mentions.get();
  }

  private List<Mention> findMentions() {
    // A line such as "Roll 2d6" may stand just above a title that is not a heading.
    boolean dieFirst =
        title > 0
            && !lines.get(title - 1).isMarkup()
            && DiceWords.begin(lines.get(title - 1).first());
    List<Mention> found = new ArrayList<>();
    for (int i = lines.size() - 1; i >= Math.max(0, dieFirst ? title - 1 : title); i--) {
      for (String sentence : SENTENCES.split(lines.get(i).first())) {
        mention(i, Ranges.plain(sentence)).ifPresent(found::add);
      }
    }
    found.sort(Comparator.comparing(Mention::force));
    return found;
  }

  private Optional<Mention> mention(int place, String text) {
    String masked = DiceWords.mask(text);
    Matcher roll = ROLLED.matcher(masked);
    Matcher bracket = BRACKETED.matcher(masked);
    boolean isTitle = place == title;
    boolean rolled = roll.find();
    boolean bracketed = (isTitle || place == lines.size() - 1) && bracket.find();
    if (!(isTitle || rolled || bracketed || DiceWords.begin(text))) {
      return Optional.empty();
    }
    boolean plain =
        DiceWords.headRolls(text.replaceAll(" (?:a|one)(?= [dD]\\d)|\\.$", ""))
            || (bracketed && isTitle && text.split(" ", -1).length < 7);
    boolean likely =
        bracketed
            || (rolled && FOR_THE_TABLE.matcher(text).lookingAt())
            || (isTitle && AT_AN_END.matcher(masked).find());
    Force force = plain ? Force.PLAIN : likely ? Force.LIKELY : Force.IN_PASSING;
    String part =
        bracketed
            ? text.substring(bracket.start(), bracket.end())
            : text.substring(rolled ? roll.end() : 0);
    return DiceWords.find(part)
        .map(dice -> new Mention(lines.get(place).number(), text, dice, force));
  }
}
