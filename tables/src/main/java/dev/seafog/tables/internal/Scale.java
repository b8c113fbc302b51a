package dev.seafog.tables.internal;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/**
 * What a table's headings measure: odds, numbers or nothing. A named column that stands beside
 * measured ones, as "Mines" may beside the odds, is off the scale. Immutable.
 */
public final class Scale {
  private static final String FIGURE = "(\\d{1,9}(?:[.,]\\d{1,4})?)";
  private static final Wording ODDS =
      new Wording(
          "(?i)(?:(<=?|≤|=<|under|below|less than|worse than|up to)|(>(?!=)|over|above|more than)|>=|≥|=>)? ?"
              + (FIGURE + " ?([-:/]|-?to-?) ?" + FIGURE)
              + " ?(?:\\(?(-|(?:or|and|&) (?:less|lower|worse|below|under))\\)?"
              + "|\\(?(?:\\+|(?:or|and|&) \\p{L}+)\\)?|odds)?[*†]*");
  private static final Wording UNIT = new Wording("^\\p{L}+\\.? | ?(?:\\p{L}+\\.?|[%\"”])$");

  private final List<String> headings;
  private final boolean byOdds;

  /** Each column on the scale, by the least value that takes it. */
  private final NavigableMap<Double, Integer> steps;

  /** The columns that a shift moves along, from the lowest. */
  private final List<Integer> order;

  private Scale(List<String> headings, boolean byOdds, NavigableMap<Double, Integer> steps) {
    this.headings = headings;
    this.byOdds = byOdds;
    this.steps = steps;
    this.order =
        steps.isEmpty()
            ? IntStream.range(0, headings.size()).boxed().toList()
            : List.copyOf(steps.values());
  }

  /** Reads headings. "1-2 3-4" are bands, but "1-2 1-1 2-1" cannot be, and so are odds. */
  public static Scale of(List<String> headings) {
    List<String> plain = headings.stream().map(h -> Wording.plain(h.strip())).toList();
    List<Span> bands = plain.stream().flatMap(h -> band(h).stream()).toList();
    boolean measured =
        2 * bands.size() > plain.size()
            && Span.areApart(bands)
            && (bands.stream().anyMatch(band -> band.low() < band.high())
                || plain.stream().filter(h -> !Ranges.cell(h).isEmpty()).count() > 1);
    return measured
        ? new Scale(headings, false, steps(plain, h -> band(h).map(band -> (double) band.low())))
        : new Scale(headings, true, steps(plain, Scale::leastOdds));
  }

  /** Returns no steps if two columns would share one. */
  private static NavigableMap<Double, Integer> steps(
      List<String> headings, Function<String, Optional<Double>> least) {
    NavigableMap<Double, Integer> steps = new TreeMap<>();
    for (int i = 0; i < headings.size(); i++) {
      Optional<Double> step = least.apply(headings.get(i));
      if (step.isPresent() && steps.put(step.get(), i) != null) {
        return new TreeMap<>();
      }
    }
    return steps;
  }

  private static Optional<Span> band(String heading) {
    List<Span> spans = Ranges.cell(heading);
    return (spans.isEmpty() ? Ranges.cell(UNIT.on(heading).replaceAll("")) : spans)
        .stream().reduce(Span::with);
  }

  private static Optional<Double> leastOdds(String heading) {
    Matcher odds = ODDS.on(heading);
    if (!odds.matches()) {
      return Optional.empty();
    } else if (odds.group(1) != null || odds.group(6) != null) {
      return Optional.of(Double.NEGATIVE_INFINITY);
    }
    double ratio = figure(odds.group(3)) / figure(odds.group(5));
    return Optional.of(odds.group(2) != null ? Math.nextUp(ratio) : ratio).filter(Double::isFinite);
  }

  private static double figure(String text) {
    return Double.parseDouble(text.replace(',', '.'));
  }

  /** Returns whether a cell is written as odds, as "2:1" is and "1-2" may be. */
  public static boolean mayBeOdds(String cell) {
    return ODDS.matches(cell);
  }

  /** Returns whether most of the headings, and at least two, are odds. */
  public static boolean areOdds(List<String> headings) {
    int written = 0;
    for (String heading : headings) {
      written += mayBeOdds(heading) ? 1 : 0;
    }
    if (written < 2) {
      return false;
    }
    Scale scale = of(headings);
    return scale.byOdds && scale.steps.size() > 1 && 2 * scale.steps.size() > headings.size();
  }

  /** Returns the index of the column for an attack. */
  public int atOdds(double attack, double defence) {
    Require.that(
        attack >= 0 && defence >= 0 && attack + defence > 0,
        "Strengths may not be negative, nor both be 0.");
    if (!byOdds || steps.isEmpty()) {
      throw new BadInputException("The columns are not odds such as 2:1. They are " + all() + ".");
    }
    return step(attack / defence, "The odds are");
  }

  /** Returns the index of the column for a strength or a difference. */
  public int atValue(long value) {
    if (byOdds) {
      throw new BadInputException("The columns are not numbers or bands. They are " + all() + ".");
    }
    return step((double) value, value + " is");
  }

  private int step(double value, String subject) {
    Map.Entry<Double, Integer> step = steps.floorEntry(value);
    if (step == null) {
      String lowest = headings.get(order.get(0));
      throw new BadInputException(
          "%s below the lowest column, %s. If it should serve for anything lower, head it %s."
              .formatted(
                  subject,
                  Words.quote(lowest),
                  Words.quote(
                      (byOdds ? lowest : "" + band(Wording.plain(lowest)).orElseThrow().high())
                          + " or less")));
    }
    return step.getValue();
  }

  /** Returns the index of the column that somebody typed: a heading, odds or a number. */
  public int find(String typed) {
    String text = Wording.plain(typed.strip());
    Matcher odds = ODDS.on(text);
    int exact = headings.stream().map(Wording::plain).toList().indexOf(text);
    if (exact >= 0) {
      return exact;
    } else if (text.matches("[-+]?\\d{1,9}")) {
      int number = Integer.parseInt(text);
      Require.that(
          !byOdds || (number >= 1 && number <= headings.size()),
          "There is no column %s. Use a number from 1 to %s, or a heading: %s.",
          number,
          headings.size(),
          all());
      return byOdds ? number - 1 : atValue(number);
    } else if (byOdds && !steps.isEmpty() && odds.matches() && odds.start(3) == 0) {
      return atOdds(figure(odds.group(3)), figure(odds.group(5)));
    }
    return headings.indexOf(Words.choose("column", typed, headings, heading -> heading));
  }

  /** Returns the index of the column some way along the scale, stopping at its ends. */
  public int shift(int index, int columns) {
    int place = order.indexOf(index);
    return place < 0 ? index : order.get(Math.max(0, Math.min(order.size() - 1, place + columns)));
  }

  private String all() {
    return Words.or(headings.stream().map(Words::quote).toList());
  }
}
