package dev.seafog.ai.prompt;

import dev.seafog.core.dice.Reason;
import dev.seafog.core.dice.Roll;
import java.util.List;

/**
 * One unit or task on a sheet. Immutable.
 *
 * @param id the unit's id, as on its counter and in events, or a fixed name for the task
 * @param title what to call it
 * @param sign its order at a glance, such as {@code ↖ 2} or {@code → 14}; may be empty
 * @param order what it is to do now, in a few words
 * @param facts the order as values
 * @param rolls this turn's rolls that led to the order
 * @param reasons why the rules gave the order
 * @param actions what can be done with it: the start of each action, to be finished with {@link
 *     Prompt#next}
 */
public record SheetRow(
    String id,
    String title,
    String sign,
    String order,
    Facts facts,
    List<Roll> rolls,
    List<Reason> reasons,
    List<Action> actions) {
  /** Copies the lists. */
  public SheetRow {
    rolls = List.copyOf(rolls);
    reasons = List.copyOf(reasons);
    actions = List.copyOf(actions);
  }
}
