package dev.seafog.tables.text;

import dev.seafog.core.dice.Notation;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Wording;
import dev.seafog.tables.text.CellLine.Style;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Reads a table that gives each result a weight or a percentage, and no rolls. */
final class RowsFromWeights {
  private static final String SOURCE = "with a face for each unit of weight";
  private static final Wording WEIGHT =
      new Wording("(\\d{1,7}(?:[.,]\\d{1,4})?(?:[eE][-+]?0?[0-3])?) ?%?");

  /** A percentage at one end of a line, with what parts it from the result. */
  private static final Wording SHARE =
      new Wording(
          "^([\\d.]++ ?%)(?:\\s?[:=,;]\\s?|\\s-\\s|\\s)|(?:\\s?[:=,;]\\s?|\\s-\\s|\\s)\\(?([\\d.]++ ?%)\\)?$");

  private RowsFromWeights() {}

  /** Reads text that has no other table as lists such as "70% Calm" or "Calm (70%)". */
  static List<RowBlock> shares(List<CellLine> text) {
    List<CellLine> lines = text.stream().map(RowsFromWeights::shareFirst).toList();
    boolean several = lines.stream().filter(RowsFromWeights::hasShare).count() > 1;
    boolean all = lines.stream().noneMatch(line -> line.style() == Style.ITEM);
    List<RowBlock> lists = several && all ? RowsFromGrid.read(lines) : List.of();
    // Under another die than a d100, the percentages are part of its results.
    Stream<Notation> dice = lists.stream().flatMap(list -> list.namedDie().stream());
    return dice.allMatch(die -> die.max() == 100) ? lists : List.of();
  }

  private static CellLine shareFirst(CellLine line) {
    String text = line.first();
    Matcher share = SHARE.on(text);
    if (line.width() == 2 && isPercentage(line.cell(1))) {
      return line.with(line.cell(1), List.of(text));
    } else if (line.width() > 1 || !share.find()) {
      return line;
    }
    String result = new StringBuilder(text).delete(share.start(), share.end()).toString();
    String percentage = share.group(share.start(1) == 0 ? 1 : 2);
    return CellLine.of(line.number(), Style.TYPED, List.of(percentage, CellText.tidy(result)));
  }

  static boolean isPercentage(String cell) {
    return cell.endsWith("%") && WEIGHT.matches(cell);
  }

  /** Returns whether a row begins with a percentage, and has no other that could be its chance. */
  private static boolean hasShare(CellLine row) {
    return isPercentage(row.first()) && row.rest().stream().noneMatch(cell -> cell.contains("%"));
  }

  /** Returns the table with its weights first, or as it is if it has none. */
  static RowBlock find(RowBlock block) {
    CellLine header = block.header();
    boolean shares = header.isBlank() && block.rows().stream().allMatch(RowsFromWeights::hasShare);
    int column = shares ? 0 : header.find(DieWords.WEIGHTS::matches);
    if (column < 0 || DieChoice.arePrices(List.of(header))) {
      return block;
    }
    // "Weight" among other columns is what things weigh, unless those are results.
    boolean mayBeMass =
        header.cell(column).matches("(?i).*weight.*|wt")
            && !header.first().matches("(?i)(?:result|outcome|event|encounter)s?");
    long weights = block.column(column).stream().filter(WEIGHT::matches).count();
    boolean found =
        (column == 0 || !(Ranges.areRolls(block.column(0)) || (mayBeMass && header.width() > 2)))
            && weights >= (mayBeMass && column == 0 ? 1 : block.rows().size());
    return found
        ? new RowBlock(block.caption(), header, block.rows(), SOURCE).withFirst(column)
        : block;
  }

  /** Returns the table with a die and its rolls in place of any weights. */
  static RowBlock toRolls(RowBlock block) {
    if (!block.source().equals(SOURCE)) {
      return block;
    }
    CellLine header = block.header().isBlank() ? block.top().with("", List.of()) : block.header();
    int places = block.rows().stream().mapToInt(row -> weight(row).scale()).reduce(0, Math::max);
    List<CellLine> rows = new ArrayList<>();
    long total = 0;
    for (CellLine row : block.rows()) {
      long faces = weight(row).movePointRight(places).longValue();
      if (faces > 0 && total < Integer.MAX_VALUE) {
        rows.add(row.with((total + 1) + "-" + (total + faces), row.from(1)));
        total += faces;
      }
    }
    // Each percentage may be half a unit out by rounding.
    boolean percent = header.first().contains("%") || block.top().first().endsWith("%");
    if (header.rest().contains(header.first())) {
      throw header.refusal("Put all the weights in one column.");
    } else if (percent && Math.abs(total - 100 * Math.pow(10, places)) > rows.size() / 2.0) {
      throw header.refusal("The percentages do not add up to 100.");
    } else if (rows.isEmpty()) {
      throw header.refusal("Every weight is 0.");
    }
    return block.with(header.with(withFaces(total), header.rest()), rows);
  }

  /** Returns a die with so many faces, which "d66" would not be. */
  static String withFaces(long faces) {
    return faces == 66 ? "z66+1" : "d" + faces;
  }

  private static BigDecimal weight(CellLine row) {
    Matcher weight = WEIGHT.on(row.first());
    if (!weight.matches()) {
      throw row.refusal("%s is not a weight. Give a number such as 3, 0.5 or 25%.", row.name());
    }
    return new BigDecimal(weight.group(1).replace(',', '.')).stripTrailingZeros();
  }
}
