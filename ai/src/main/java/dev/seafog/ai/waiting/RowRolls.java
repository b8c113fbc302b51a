package dev.seafog.ai.waiting;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.ai.prompt.SheetRow;
import dev.seafog.core.Words;
import java.util.List;

/** Puts beside each row of a sheet the rolls and reasons of this turn's events about its unit. */
public final class RowRolls {
  private RowRolls() {}

  public static Prompt explain(Prompt prompt, List<Event> log) {
    if (!(prompt.form() instanceof Form.Commands sheet) || sheet.rows().isEmpty()) {
      return prompt;
    }
    int first = log.size();
    while (first > 0 && log.get(first - 1).turn() == prompt.turn()) {
      first--;
    }
    ListMultimap<String, Event> byUnit = ArrayListMultimap.create();
    for (Event event : log.subList(first, log.size())) {
      if (event.isVisibleTo(prompt.side())) {
        event.units().stream().findFirst().ifPresent(unit -> byUnit.put(unit, event));
      }
    }
    List<SheetRow> rows =
        sheet.rows().stream().map(row -> explain(row, byUnit.get(row.id()))).toList();
    return new Prompt(
        prompt.id(),
        prompt.turn(),
        prompt.side(),
        prompt.question(),
        prompt.text(),
        new Form.Commands(sheet.commands(), rows),
        prompt.usual());
  }

  /**
   * An order may have been changed, so only the latest reasons are shown, less any that it states.
   */
  private static SheetRow explain(SheetRow row, List<Event> events) {
    return new SheetRow(
        row.id(),
        row.title(),
        row.sign(),
        row.order(),
        row.facts(),
        events.stream().flatMap(event -> event.rolls().stream()).toList(),
        events.isEmpty()
            ? List.of()
            : events.get(events.size() - 1).reasons().stream()
                .filter(reason -> !Words.key(row.order() + ".").contains(Words.key(reason.text())))
                .toList(),
        row.actions());
  }
}
