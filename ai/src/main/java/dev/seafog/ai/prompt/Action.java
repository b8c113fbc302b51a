package dev.seafog.ai.prompt;

import com.google.common.collect.ImmutableList;
import dev.seafog.core.chart.Area;
import dev.seafog.core.chart.Hex;
import java.util.List;
import java.util.stream.Collectors;

/**
 * An answer to a prompt, as data. On a sheet it is a command's verb and then a value for each
 * field; to any other prompt it is the one value, or the faces of some dice. Immutable.
 *
 * <pre>{@code
 * session.answer(prompt.id(), Action.of("zone").with("B2").with(chart.hex("Dogger Bank")));
 * }</pre>
 *
 * @param values each an option's id, a number or a few words
 */
public record Action(List<String> values) {
  /** The action with no values. It goes on from a sheet, or gives a question's usual answer. */
  public static final Action USUAL = new Action(List.of());

  /** Copies the list. */
  public Action {
    values = List.copyOf(values);
  }

  /** Returns an action of the given values. */
  public static Action of(String... values) {
    return new Action(List.of(values));
  }

  /** Returns this action with one more value: an option's id, or a few words. */
  public Action with(String value) {
    return new Action(ImmutableList.<String>builder().addAll(values).add(value).build());
  }

  /** Returns this action with an option picked for its next field. */
  public Action with(Form.Option option) {
    return with(option.id());
  }

  /** Returns this action with a number in its next field. */
  public Action with(int number) {
    return with(String.valueOf(number));
  }

  /** Returns this action with yes or no in its next field. */
  public Action with(boolean yes) {
    return with(yes ? "yes" : "no");
  }

  /** Returns this action with a hex in its next field. */
  public Action with(Hex hex) {
    return with(hex.name());
  }

  /** Returns this action with an area in its next field. */
  public Action with(Area area) {
    return with(area.place());
  }

  /** Returns the action as a person would type it on a sheet. */
  @Override
  public String toString() {
    return values.stream()
        .map(value -> value.matches("[^\\s,;]+") ? value : '"' + value + '"')
        .collect(Collectors.joining(" "));
  }
}
