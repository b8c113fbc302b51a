package dev.seafog.tables.text;

import com.google.common.collect.Iterables;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.text.Line.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives rolls to the items of a list, if the text above it names a die with a face for each. */
final class ListItems {
  private ListItems() {}

  /** Makes rows of each such list, and of each whose items give their own rolls. */
  static List<Line> toRows(List<Line> written, boolean markdown) {
    List<Line> lines = new ArrayList<>(written);
    for (int start = 0; start < lines.size(); start++) {
      int end = start;
      while (end < lines.size()
          && (lines.get(end).kind() == Kind.ITEM
              || (end > start && !markdown && lines.get(end).isBlank()))) {
        end++;
      }
      if (end > start) {
        boolean leadsToTable = end < lines.size() && lines.get(end).width() > 1;
        Optional<Notation> die = leadsToTable ? Optional.empty() : dieAbove(lines, start);
        toRows(lines.subList(start, end), die, markdown);
        start = end - 1;
      }
    }
    return lines;
  }

  private static void toRows(List<Line> list, Optional<Notation> die, boolean markdown) {
    List<Line> typed =
        list.stream().map(item -> TypedText.line(item.number(), item.first())).toList();
    List<Line> rows = typed.stream().filter(line -> !line.isBlank()).toList();
    boolean ownRolls =
        IntStream.range(1, rows.size()).allMatch(i -> rows.get(i).follows(rows.get(i - 1)));
    boolean numbered = !ownRolls && die.isPresent() && number(list, die.get());
    if (!numbered
        && (markdown ? die.isPresent() && ownRolls : rows.stream().anyMatch(Line::isRow))) {
      Collections.copy(list, typed);
    }
  }

  /** Reads text that has no other table: bare lines under a die, or a list even with no die. */
  static List<Sheet> alone(List<Line> written) {
    List<Line> lines = new ArrayList<>(written.stream().filter(line -> !line.isBlank()).toList());
    int item = Iterables.indexOf(lines, line -> line.kind() == Kind.ITEM);
    int naming = Iterables.indexOf(lines, line -> DiceWords.find(line.first()).isPresent());
    int start = item >= 0 ? item : naming + 1;
    List<Line> list = lines.subList(start, lines.size());
    Optional<Notation> named = dieAbove(lines, start);
    if (list.size() < 2
        || list.stream().anyMatch(line -> line.width() > 1 || line.kind() != list.get(0).kind())
        || (named.isEmpty() && (item < 0 || item > 1 || DieChoice.arePrices(list)))) {
      return List.of();
    }
    Notation die = named.orElseGet(() -> Notation.parse(Weights.withFaces(list.size())));
    if (!number(list, die)) {
      throw list.get(0)
          .refusal(
              "The list has %s items, which is not one for each roll of %s. Give each its rolls, as in \"1-2 Tea\".",
              list.size(), die);
    }
    Line header = named.isPresent() ? Sheet.NO_HEADER : Line.text(0, Kind.CELLS, die.toString());
    return List.of(
        new Sheet(new Caption(lines.subList(0, start)), header, list, "with a roll for each item"));
  }

  /** Returns the die that is named just above a list, other than in the middle of its title. */
  private static Optional<Notation> dieAbove(List<Line> lines, int start) {
    Caption caption = new Caption(lines.subList(Math.max(0, start - 4), start));
    String title = caption.title(false);
    return caption.mentions().stream()
        .filter(m -> m.force() != Caption.Force.IN_PASSING || !title.contains(m.dice() + " "))
        .findFirst()
        .flatMap(mention -> DiceWords.tryParse(mention.dice()));
  }

  /** Numbers the items, and returns true, if the die has just as many totals. */
  private static boolean number(List<Line> list, Notation die) {
    List<Integer> items =
        IntStream.range(0, list.size()).filter(i -> !list.get(i).isBlank()).boxed().toList();
    int[] totals =
        IntStream.rangeClosed(die.min(), die.max())
            .limit(2L * items.size() + 1)
            .filter(total -> die.canRoll(total, total))
            .toArray();
    for (int i = 0; totals.length == items.size() && i < totals.length; i++) {
      Line item = list.get(items.get(i));
      List<String> cells = List.of("" + totals[i], Cells.tidy(item.first()));
      list.set(items.get(i), Line.of(item.number(), Kind.CELLS, cells));
    }
    return totals.length == items.size();
  }
}
