package dev.seafog.tables.text;

import com.google.common.collect.Iterables;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.text.CellLine.Style;
import dev.seafog.tables.text.DieCaption.Certainty;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives rolls to the items of a list, if the text above it names a die with a face for each. */
final class RowsFromList {
  private RowsFromList() {}

  /** Makes rows of each such list, and of each whose items give their own rolls. */
  static List<CellLine> toRows(List<CellLine> written, boolean markdown) {
    List<CellLine> lines = new ArrayList<>(written);
    for (int start = 0, end = 0; start < lines.size(); start = ++end) {
      while (end < lines.size()
          && (lines.get(end).style() == Style.ITEM
              || (end > start && !markdown && lines.get(end).isBlank()))) {
        end++;
      }
      if (end > start) {
        boolean leadsToTable = end < lines.size() && lines.get(end).width() > 1;
        Optional<Notation> die = leadsToTable ? Optional.empty() : dieAbove(lines, start);
        toRows(lines.subList(start, end), die, markdown);
      }
    }
    return lines;
  }

  private static void toRows(List<CellLine> list, Optional<Notation> die, boolean markdown) {
    List<CellLine> typed =
        list.stream().map(item -> CellsFromTyping.line(item.number(), item.first())).toList();
    List<CellLine> rows = typed.stream().filter(line -> !line.isBlank()).toList();
    boolean ownRolls =
        IntStream.range(1, rows.size()).allMatch(i -> rows.get(i).follows(rows.get(i - 1)));
    boolean numbered = !ownRolls && die.isPresent() && number(list, die.get());
    if (!numbered
        && (markdown ? die.isPresent() && ownRolls : rows.stream().anyMatch(CellLine::isRow))) {
      Collections.copy(list, typed);
    }
  }

  /** Reads text that has no other table: bare lines under a die, or a list even with no die. */
  static List<RowBlock> alone(List<CellLine> written) {
    List<CellLine> lines =
        new ArrayList<>(written.stream().filter(line -> !line.isBlank()).toList());
    int item = Iterables.indexOf(lines, line -> line.style() == Style.ITEM);
    int start =
        item >= 0 ? item : Iterables.indexOf(lines, line -> DieWords.DICE.isIn(line.first())) + 1;
    List<CellLine> list = lines.subList(start, lines.size());
    Optional<Notation> named = dieAbove(lines, start);
    if (list.size() < 2
        || list.stream().anyMatch(line -> line.width() > 1 || line.style() != list.get(0).style())
        || (named.isEmpty() && (item < 0 || item > 1 || DieChoice.arePrices(list)))) {
      return List.of();
    }
    Notation die = named.orElseGet(() -> Notation.parse(RowsFromWeights.withFaces(list.size())));
    if (!number(list, die)) {
      String fault =
          "The list has %s items, which is not one for each roll of %s. Give each its rolls, as in \"1-2 Tea\".";
      throw list.get(0).refusal(fault, list.size(), die);
    }
    CellLine header = CellLine.text(0, Style.CELLS, named.isPresent() ? "" : die.toString());
    DieCaption caption = new DieCaption(lines.subList(0, start), List.of());
    return List.of(new RowBlock(caption, header, list, "with a roll for each item"));
  }

  /** Returns the die that is named just above a list, other than in the middle of its title. */
  private static Optional<Notation> dieAbove(List<CellLine> lines, int start) {
    DieCaption caption = new DieCaption(lines.subList(Math.max(0, start - 4), start), List.of());
    String title = caption.title(false);
    return caption.mentions(CellLine.NONE).stream()
        .filter(m -> m.certainty() != Certainty.IN_PASSING || !title.contains(m.dice() + " "))
        .findFirst()
        .flatMap(mention -> DieWords.tryParse(mention.dice()));
  }

  /** Numbers the items, and returns true, if the die has just as many totals. */
  private static boolean number(List<CellLine> list, Notation die) {
    int[] items = IntStream.range(0, list.size()).filter(i -> !list.get(i).isBlank()).toArray();
    IntStream reach = IntStream.rangeClosed(die.min(), die.max()).limit(2L * items.length + 1);
    int[] totals = reach.filter(total -> die.canRoll(total, total)).toArray();
    for (int i = 0; totals.length == items.length && i < totals.length; i++) {
      CellLine item = list.get(items[i]);
      List<String> cells = List.of("" + totals[i], CellText.tidy(item.first()));
      list.set(items[i], CellLine.of(item.number(), Style.CELLS, cells));
    }
    return totals.length == items.length;
  }
}
