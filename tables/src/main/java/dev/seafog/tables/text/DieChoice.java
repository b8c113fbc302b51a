package dev.seafog.tables.text;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.Row;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The die that a written table is rolled on.
 *
 * @param source where it came from, as in "named on line 1"
 */
record DieChoice(Notation die, String source) {
  private static final List<String> PLAIN =
      List.of(
          "d2", "d3", "d4", "d6", "d8", "d10", "d12", "d20", "d100", "d1000", "z10", "z100", "2d6",
          "3d6", "d66");

  /**
   * Chooses the die.
   *
   * @param spans the rows' totals, as {@link #withTens} gives them
   * @param given a die that overrides the text's
   * @param usual a die for text that names none
   */
  static DieChoice of(
      Section section, List<Span> spans, Optional<Notation> given, Optional<Notation> usual) {
    Span reach = spans.stream().reduce(Span::with).orElseThrow();
    Optional<Line> named = named(section);
    if (given.isPresent()) {
      return new DieChoice(fromZero(given.get(), reach), "as asked");
    } else if (named.isPresent()) {
      Notation die = parse(named.get());
      boolean fromOne = Ranges.plain(named.get().first()).contains(fromOne(die));
      return new DieChoice(
          fromOne ? die : fromZero(die, reach), "named on line " + named.get().number());
    }
    Optional<Notation> plain =
        PLAIN.stream().map(Notation::parse).filter(die -> reach.equals(span(die))).findFirst();
    if (section.header().die().isPresent()) {
      Line line = section.header().die().get();
      CountedDice counted = parse(line, dice -> CountedDice.of(dice).orElseThrow());
      String words = Words.quote(counted.written());
      if (counted.fit(spans)) {
        return new DieChoice(
            counted.sixSided(), "taken from " + words + " on line " + line.number());
      } else if (plain.or(() -> usual).filter(counted::mayBe).isEmpty()) {
        throw line.refusal(
            "The rows do not fit %s, so %s is not enough. Name the dice in full, as in \"2d10\"."
                .formatted(counted.sixSided(), words));
      }
    }
    if (usual.isPresent()) {
      Notation die = fromZero(usual.get(), reach);
      if (plain.isPresent() && !reach.equals(span(die))) {
        throw new BadInputException(
                "The rows run %s, as on %s, but this table is usually rolled on %s. Name the die on a line above them."
                    .formatted(range(reach), plain.get(), usual.get()))
            .in(section.place());
      }
      return new DieChoice(die, "the usual die, since the text names none");
    }
    return new DieChoice(
        plain.orElseThrow(
            () ->
                new BadInputException(
                        "No die is named, and rows that run "
                            + range(reach)
                            + " are not plainly one die's. Name it in the title or header, as in"
                            + " \"Weather (2d6)\".")
                    .in(section.place())),
        "taken from the range " + range(reach));
  }

  /** Returns the die that is given or named, before the rows have any say. */
  static Optional<Notation> stated(Section section, Optional<Notation> given) {
    return given.or(() -> named(section).map(DieChoice::parse));
  }

  /** Returns the line that names the dice with their sides. */
  private static Optional<Line> named(Section section) {
    return section.header().die().filter(Header::namesSides);
  }

  private static Notation parse(Line line) {
    return parse(line, dice -> Notation.parse(dice.replaceFirst("(?i)d00$", "d100")));
  }

  private static <T> T parse(Line line, Function<String, T> parser) {
    try {
      return parser.apply(Header.notation(line.first()).orElseThrow());
    } catch (BadInputException e) {
      throw line.place(e);
    }
  }

  /** Returns the totals with a lone 0 that comes after 9 as 10, and a 00 after 99 as 100. */
  static List<Span> withTens(List<Span> written, Optional<Notation> die) {
    Span reach = written.stream().reduce(Span::with).orElseThrow();
    int top = reach.high();
    if (reach.low() != 0 || (top != 9 && top != 99 && top != 999)) {
      return written;
    }
    List<Span> spans = new ArrayList<>(written);
    for (int i = 1; i < spans.size(); i++) {
      if (spans.get(i).isZero()
          && spans.get(i - 1).high() == top
          && die.filter(d -> !span(d).equals(new Span(1, top + 1))).isEmpty()) {
        spans.set(i, new Span(top + 1, top + 1));
      }
    }
    return spans;
  }

  /** Returns a d10 as a z10 if the rows run 0-9, and a d100 as a z100 if they run 00-99. */
  static Notation fromZero(Notation die, Span reach) {
    boolean decimal = die.toString().matches("d10{1,3}");
    boolean stopsShort = reach.low() <= 0 && reach.high() == die.max() - 1;
    boolean opensFromZero = reach.low() == 0 && reach.high() == Span.OPEN_ABOVE;
    return decimal && (stopsShort || opensFromZero) ? Notation.parse("z" + die.max()) : die;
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
