package dev.seafog.tables.text;

import com.google.common.base.Splitter;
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
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Stage 3: the die that a table's rows are rolled on.
 *
 * @param source where it came from, as in "named on line 1"
 * @param spans the totals of all the rows, in the order written
 */
record DieChoice(Notation die, String source, List<Span> spans) {
  /** The dice that their range alone names. */
  private static final Map<String, String> PLAIN =
      Splitter.on(' ')
          .withKeyValueSeparator('=')
          .split(
              "1-2=d2 1-3=d3 1-4=d4 1-6=d6 1-8=d8 1-10=d10 1-12=d12 1-20=d20 1-100=d100 1-1000=d1000 "
                  + "0-9=z10 0-99=z100 2-12=2d6 3-18=3d6 11-66=d66 111-666=d6*100+d6*10+d6");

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
    List<Mention> mentions = sheet.mentions();
    List<Mention> sided = mentions.stream().filter(m -> !DiceWords.areCounted(m.dice())).toList();
    boolean isStated = given.isEmpty() && !sided.isEmpty() && sided.get(0).force() == Force.PLAIN;
    Optional<Notation> stated = isStated ? Optional.of(parse(sided.get(0))) : given;
    // On a small die, a number in the tens of thousands is a spreadsheet's count of days.
    List<Span> spans =
        withTens(sheet.spans(stated.isEmpty() || stated.get().max() <= 1000), stated);
    if (given.isPresent()) {
      return new DieChoice(suited(given.get(), reach(spans)), "as asked", spans);
    } else if (!sided.isEmpty()) {
      return named(sheet, sided, spans);
    }
    return mentions.isEmpty() ? unnamed(sheet, spans, usual) : counted(sheet, spans, usual);
  }

  /** Takes the first die that is plainly the table's, or that suits its rows. */
  private static DieChoice named(Sheet sheet, List<Mention> mentions, List<Span> spans) {
    Span reach = reach(spans);
    for (Mention mention : mentions) {
      Notation written = parse(mention);
      Notation die = mention.text().contains(fromOne(written)) ? written : suited(written, reach);
      boolean rivalled = !fits(reach, die) && plain(reach).isPresent();
      long most = rivalled ? 4L * die.max() / 3 : 2L * die.max() + 3;
      if (mention.force() == Force.PLAIN
          || (!rivalled && spans.stream().allMatch(span -> die.canRoll(span.low(), span.high())))
          || (mention.force() == Force.LIKELY && covers(spans, die, most))) {
        String line = "named on line " + mention.line();
        return new DieChoice(die, sheet.source().isEmpty() ? line : sheet.source(), spans);
      }
    }
    throw sheet.refusal(
        "Line %s names %s, but the rows run %s%s. Put the table's die in its header or title, as in \"Weather (2d6)\".",
        mentions.get(0).line(),
        mentions.get(0).dice(),
        range(reach),
        plain(reach).map(die -> ", as on " + die).orElse(""));
  }

  /** Takes d6s if the rows reach both their ends, and stop short of what as many d8s could roll. */
  private static DieChoice counted(Sheet sheet, List<Span> spans, Optional<Notation> usual) {
    Mention dice = sheet.mentions().get(0);
    Notation sixes = parse(dice);
    int count = DiceWords.count(dice.dice());
    String words = Words.quote(dice.dice());
    if (covers(spans, sixes, sixes.max() + 2L * count - 1)) {
      return new DieChoice(sixes, "taken from " + words + " on line " + dice.line(), spans);
    }
    Notation other = plain(reach(spans)).or(() -> usual).orElse(null);
    Require.that(
        other != null && (count == 1 ? other.min() <= 1 : other.min() == count || other.max() > 20),
        "Line %s: The rows do not fit %s, so %s is not enough. Name the dice in full, as in \"2d10\".",
        dice.line(),
        sixes,
        words);
    return unnamed(sheet, spans, usual);
  }

  private static DieChoice unnamed(Sheet sheet, List<Span> spans, Optional<Notation> usual) {
    Span reach = reach(spans);
    Optional<Notation> plain = plain(reach);
    if (usual.isPresent()) {
      Notation die = suited(usual.get(), reach);
      if (plain.isPresent() && !fits(reach, die)) {
        throw sheet.refusal(
            "The rows run %s, as on %s, but this table is usually rolled on %s. Name the die on a line above them.",
            range(reach), plain.get(), usual.get());
      }
      return new DieChoice(die, "the usual die, since the text names none", spans);
    } else if (plain.isPresent() && (!sheet.mentions().isEmpty() || seemRolls(sheet, spans))) {
      return new DieChoice(plain.get(), "taken from the range " + range(reach), spans);
    }
    throw sheet.refusal(
        "No die is named, and %s. Name it in the title or header, as in \"Weather (2d6)\".",
        plain.isEmpty()
            ? "rows that run " + range(reach) + " are not plainly one die's"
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
    boolean count =
        !Scale.of(sheet.headings()).isOfOdds() && spans.size() != 6 && spans.get(0).low() == 1;
    boolean register =
        sheet.header().width() > 2 && (corner.isEmpty() ? count : corner.length() < 4);
    return NUMBERING.matcher(corner).matches()
        && (!register || sheet.caption().speaksOfRolling())
        && !arePrices(headed ? List.of(sheet.header()) : sheet.rows())
        && !sheet.title().matches("(?i).*\\b(?:prices?|costs?|weight\\w*)\\b.*")
        && (headed || inOrder);
  }

  /** Returns whether every line speaks of money. */
  static boolean arePrices(List<Line> lines) {
    return lines.stream().allMatch(line -> line.cells().stream().anyMatch(PRICE.asPredicate()));
  }

  /** Returns whether rolls have just the range of a sheet's die or, with none, a plain one's. */
  static boolean areExactlyRolled(Sheet sheet, List<String> rolls) {
    Span reach = Ranges.reach(rolls).orElse(new Span(0, 0));
    return sheet.namedDie().or(() -> plain(reach)).filter(die -> fits(reach, die)).isPresent();
  }

  private static Optional<Notation> plain(Span reach) {
    return Optional.ofNullable(PLAIN.get(reach.low() + "-" + reach.high())).map(Notation::parse);
  }

  private static Notation parse(Mention mention) {
    try {
      return DiceWords.parse(mention.dice());
    } catch (BadInputException e) {
      throw e.in("Line " + mention.line());
    }
  }

  private static Span reach(List<Span> spans) {
    return spans.stream().reduce(Span::with).orElseThrow();
  }

  private static boolean fits(Span reach, Notation die) {
    return reach.low() == die.min() && reach.high() == die.max();
  }

  /** Returns whether rows reach both ends of a die, and name no total past a limit. */
  private static boolean covers(List<Span> spans, Notation die, long most) {
    ToIntFunction<Span> named = span -> span.high() == Span.OPEN_ABOVE ? span.low() : span.high();
    return reach(spans).low() <= die.min()
        && reach(spans).high() >= die.max()
        && spans.stream().mapToInt(named).allMatch(total -> total <= most);
  }

  /** Returns the totals with a lone 0 that comes after 9 as 10, and a 00 after 99 as 100. */
  private static List<Span> withTens(List<Span> spans, Optional<Notation> die) {
    Span reach = reach(spans);
    int top = reach.high();
    if (reach.low() == 0
        && (top == 9 || top == 99 || top == 999)
        && die.filter(d -> !fits(new Span(1, top + 1), d)).isEmpty()) {
      for (int i = 1; i < spans.size(); i++) {
        if (spans.get(i).isZero() && spans.get(i - 1).high() == top) {
          spans.set(i, new Span(top + 1, top + 1));
        }
      }
    }
    return spans;
  }

  /** Returns a d10 as a z10 if the rows run 0-9, and a d666 as three d6s if they start at 111. */
  static Notation suited(Notation die, Span reach) {
    String name = die.toString();
    int places = name.length() - 1;
    if (name.matches("d(?!66$)[2-9]{2,4}") && reach.low() == Integer.parseInt("1".repeat(places))) {
      StringJoiner sum = new StringJoiner("+");
      for (int i = 1; i <= places; i++) {
        sum.add("d" + name.charAt(i) + (i < places ? "*1" + "0".repeat(places - i) : ""));
      }
      return Notation.parse(sum.toString());
    }
    boolean stopsShort = reach.low() <= 0 && reach.high() == die.max() - 1;
    boolean fromZero = stopsShort || (reach.low() == 0 && reach.high() == Span.OPEN_ABOVE);
    return fromZero && name.matches("d10{1,3}") ? Notation.parse("z" + die.max()) : die;
  }

  /** Returns the words that keep a d10 from being read as a z10: "(1-10)". */
  static String fromOne(Notation die) {
    return "(1-" + die.max() + ")";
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
