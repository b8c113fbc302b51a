package dev.seafog.tables.text;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.Row;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Scale;
import dev.seafog.tables.internal.Span;
import dev.seafog.tables.text.Caption.Force;
import dev.seafog.tables.text.Caption.Mention;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Stage 3: the die that a table's rows are rolled on.
 *
 * @param source where it came from, as in "named on line 1"
 * @param spans the totals of all the rows, in the order written
 */
record DieChoice(Notation die, String source, List<Span> spans) {
  private static final List<Notation> PLAIN =
      Splitter.on(' ')
          .splitToStream(
              "d2 d3 d4 d6 d8 d10 d12 d20 d100 d1000 z10 z100 2d6 3d6 d66 d6*100+d6*10+d6")
          .map(Notation::parse)
          .toList();
  private static final Pattern DIGITS = Pattern.compile("d(?!66$)[2-9]{2,4}");
  private static final Pattern PRICE =
      Pattern.compile("(?i)\\p{Sc}|\\b(?:price|cost|[cgs]p|gold|coins?|credits?|shillings?)\\b");
  private static final Pattern NUMBERING =
      Pattern.compile("(?i)|#|n[or]?\\.?|number|results?|score|total");
  private static final Pattern QUANTITY =
      Pattern.compile(
          "(?i)\\b(?:price|cost|[cgs]p|level|turn|year|age|qty|quantity|distance|strength|points|tons|odds)\\b");

  /**
   * Chooses the die.
   *
   * @param given a die that overrides the text's
   * @param usual a die for text that names none
   */
  static DieChoice of(Sheet sheet, Optional<Notation> given, Optional<Notation> usual) {
    if (sheet.source().equals(Weights.SOURCE) && !sheet.header().has(0)) {
      throw sheet.header().refusal("The percentages do not add up to 100.");
    }
    List<Mention> mentions = sheet.mentions();
    List<Mention> sided = mentions.stream().filter(m -> !DiceWords.areCounted(m.dice())).toList();
    Optional<Notation> stated =
        given.or(
            () ->
                sided.stream()
                    .filter(m -> m.force() == Force.PLAIN)
                    .findFirst()
                    .map(DieChoice::parse));
    // On a small die, a number in the tens of thousands is a spreadsheet's count of days.
    List<Span> spans =
        withTens(sheet.spans(stated.filter(die -> die.max() > 1000).isEmpty()), stated);
    if (given.isPresent()) {
      return new DieChoice(suited(given.get(), spans), "as asked", spans);
    } else if (!sided.isEmpty()) {
      return named(sheet, sided, spans);
    }
    return mentions.stream()
        .findFirst()
        .flatMap(counted -> counted(counted, spans, usual))
        .orElseGet(() -> unnamed(sheet, spans, usual));
  }

  /** Takes the first die that is plainly the table's, or that suits its rows. */
  private static DieChoice named(Sheet sheet, List<Mention> mentions, List<Span> spans) {
    Optional<Notation> plain = plain(reach(spans));
    for (Mention mention : mentions) {
      Notation written = parse(mention);
      Notation die = mention.text().contains(fromOne(written)) ? written : suited(written, spans);
      boolean rivalled = plain.isPresent() && !reach(spans).equals(span(die));
      boolean reachesAll = spans.stream().allMatch(span -> die.canRoll(span.low(), span.high()));
      boolean modifiable =
          covers(spans, die)
              && highest(spans) <= (rivalled ? 4L * die.max() / 3 : 2L * die.max() + 3);
      if (mention.force() == Force.PLAIN
          || (reachesAll && !rivalled)
          || (mention.force() == Force.LIKELY && modifiable)) {
        String source =
            sheet.source().isEmpty() ? "named on line " + mention.line() : sheet.source();
        return new DieChoice(die, source, spans);
      }
    }
    Mention first = mentions.get(0);
    throw refusal(
        sheet,
        "Line %s names %s, but the rows run %s%s. Put the table's die in its header or title, as in \"Weather (2d6)\".",
        first.line(),
        first.dice(),
        range(reach(spans)),
        plain.map(die -> ", as on " + die).orElse(""));
  }

  /** Takes d6s if the rows reach both their ends, and stop short of what as many d8s could roll. */
  private static Optional<DieChoice> counted(
      Mention dice, List<Span> spans, Optional<Notation> usual) {
    Notation sixes = parse(dice);
    int count = DiceWords.count(dice.dice());
    String words = Words.quote(dice.dice());
    if (covers(spans, sixes) && highest(spans) < sixes.max() + 2 * count) {
      return Optional.of(
          new DieChoice(sixes, "taken from " + words + " on line " + dice.line(), spans));
    }
    Require.that(
        plain(reach(spans))
            .or(() -> usual)
            .filter(die -> count == 1 ? die.min() <= 1 : die.min() == count || die.max() > 20)
            .isPresent(),
        "Line %s: The rows do not fit %s, so %s is not enough. Name the dice in full, as in \"2d10\".",
        dice.line(),
        sixes,
        words);
    return Optional.empty();
  }

  private static DieChoice unnamed(Sheet sheet, List<Span> spans, Optional<Notation> usual) {
    Optional<Notation> plain = plain(reach(spans));
    String range = range(reach(spans));
    if (usual.isPresent()) {
      Notation die = suited(usual.get(), spans);
      if (plain.isPresent() && !reach(spans).equals(span(die))) {
        throw refusal(
            sheet,
            "The rows run %s, as on %s, but this table is usually rolled on %s. Name the die on a line above them.",
            range,
            plain.get(),
            usual.get());
      }
      return new DieChoice(die, "the usual die, since the text names none", spans);
    } else if (plain.isPresent() && (!sheet.mentions().isEmpty() || seemRolls(sheet, spans))) {
      return new DieChoice(plain.get(), "taken from the range " + range, spans);
    }
    throw refusal(
        sheet,
        "No die is named, and %s. Name it in the title or header, as in \"Weather (2d6)\".",
        plain.isEmpty()
            ? "rows that run " + range + " are not plainly one die's"
            : "the numbers may be prices, weights or other amounts, not rolls");
  }

  /** Returns whether numbers that no die is named for are headed and ordered as rolls are. */
  private static boolean seemRolls(Sheet sheet, List<Span> spans) {
    String corner = sheet.header().first();
    if (DiceWords.nameARoll(corner)) {
      return true;
    } else if (spans.size() > sheet.rows().size()
        || spans.stream().anyMatch(span -> span.low() < span.high())) {
      return !QUANTITY.matcher(corner).find()
          && !sheet.column(1).stream().allMatch(cell -> PRICE.matcher(cell).lookingAt());
    }
    boolean headed = sheet.header().width() > 1;
    boolean inOrder =
        IntStream.range(1, spans.size()).allMatch(i -> spans.get(i).follows(spans.get(i - 1)));
    // Several columns beside a plain count are most often a register, or figures for each level.
    boolean register =
        sheet.header().width() > 2
            && !sheet.caption().speaksOfRolling()
            && (corner.isEmpty()
                ? !Scale.of(sheet.headings()).isOfOdds()
                    && spans.size() != 6
                    && spans.get(0).low() == 1
                : corner.length() < 4);
    return NUMBERING.matcher(corner).matches()
        && !register
        && !arePrices(headed ? List.of(sheet.header()) : sheet.rows())
        && !sheet.title().matches("(?i).*\\b(?:prices?|costs?|weight\\w*)\\b.*")
        && (headed || inOrder);
  }

  /** Returns whether every line speaks of money. */
  static boolean arePrices(List<Line> lines) {
    return lines.stream().allMatch(line -> line.cells().stream().anyMatch(PRICE.asPredicate()));
  }

  /**
   * Returns whether rolls have just the range of a sheet's die or, with none named, a plain one's.
   */
  static boolean areExactlyRolled(Sheet sheet, List<String> rolls) {
    Optional<Span> reach = Ranges.reach(rolls);
    Optional<Notation> named =
        sheet.mentions().stream()
            .findFirst()
            .flatMap(mention -> DiceWords.tryParse(mention.dice()));
    return reach.isPresent()
        && reach.equals(named.or(() -> reach.flatMap(DieChoice::plain)).map(DieChoice::span));
  }

  private static Optional<Notation> plain(Span reach) {
    return PLAIN.stream().filter(die -> reach.equals(span(die))).findFirst();
  }

  private static Notation parse(Mention mention) {
    try {
      return DiceWords.parse(mention.dice());
    } catch (BadInputException e) {
      throw e.in("Line " + mention.line());
    }
  }

  private static BadInputException refusal(Sheet sheet, String message, Object... arguments) {
    return new BadInputException(Strings.lenientFormat(message, arguments)).in(sheet.place());
  }

  private static Span reach(List<Span> spans) {
    return spans.stream().reduce(Span::with).orElseThrow();
  }

  private static boolean covers(List<Span> spans, Notation die) {
    return reach(spans).low() <= die.min() && reach(spans).high() >= die.max();
  }

  private static int highest(List<Span> spans) {
    return spans.stream()
        .mapToInt(span -> span.high() == Span.OPEN_ABOVE ? span.low() : span.high())
        .max()
        .orElseThrow();
  }

  /** Returns the totals with a lone 0 that comes after 9 as 10, and a 00 after 99 as 100. */
  private static List<Span> withTens(List<Span> spans, Optional<Notation> die) {
    Span reach = reach(spans);
    int top = reach.high();
    if (reach.low() == 0
        && (top == 9 || top == 99 || top == 999)
        && die.filter(d -> !span(d).equals(new Span(1, top + 1))).isEmpty()) {
      for (int i = 1; i < spans.size(); i++) {
        if (spans.get(i).isZero() && spans.get(i - 1).high() == top) {
          spans.set(i, new Span(top + 1, top + 1));
        }
      }
    }
    return spans;
  }

  /** Returns a d10 as a z10 if the rows run 0-9, and a d666 as three d6s if they start at 111. */
  static Notation suited(Notation die, List<Span> spans) {
    Span reach = reach(spans);
    String digits = die.toString().substring(1);
    if (DIGITS.matcher(die.toString()).matches()
        && reach.low() == Integer.parseInt("1".repeat(digits.length()))) {
      return Notation.parse(
          IntStream.range(0, digits.length())
              .mapToObj(i -> "d" + digits.charAt(i) + "*1" + "0".repeat(digits.length() - 1 - i))
              .collect(Collectors.joining("+"))
              .replaceFirst("\\*1$", ""));
    }
    boolean stopsShort = reach.low() <= 0 && reach.high() == die.max() - 1;
    boolean opensFromZero = reach.low() == 0 && reach.high() == Span.OPEN_ABOVE;
    return (stopsShort || opensFromZero) && die.toString().matches("d10{1,3}")
        ? Notation.parse("z" + die.max())
        : die;
  }

  /** Returns the words that keep a d10 from being read as a z10: "(1-10)". */
  static String fromOne(Notation die) {
    return "(1-" + die.max() + ")";
  }

  private static Span span(Notation die) {
    return new Span(die.min(), die.max());
  }

  private static String range(Span span) {
    return span.low() == Span.OPEN_BELOW && span.high() == Span.OPEN_ABOVE
        ? "past both ends"
        : new Row<>(span.low(), span.high(), "").range();
  }

  /** Returns, for example, "2d6, taken from the range 2-12". */
  @Override
  public String toString() {
    boolean zero = die.toString().matches("z\\d+");
    return die + (zero ? " (a d" + (die.max() + 1) + " whose 0 is zero), " : ", ") + source;
  }
}
