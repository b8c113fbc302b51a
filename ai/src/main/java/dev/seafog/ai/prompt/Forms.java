package dev.seafog.ai.prompt;

import com.google.common.collect.Maps;
import java.util.IntSummaryStatistics;
import java.util.Set;

/** Cuts forms down to the answers that are legal. */
final class Forms {
  private Forms() {}

  /** Returns the form with only the given ids. Words of the player's own are left as they are. */
  static Form narrow(Form form, Set<String> ids) {
    if (form instanceof Form.Text) {
      return form;
    } else if (form instanceof Form.Place place) {
      return new Form.Place(
          ids.stream().toList(), Maps.filterValues(place.aliases(), ids::contains));
    } else if (form instanceof Form.Count) {
      IntSummaryStatistics numbers = ids.stream().mapToInt(Integer::parseInt).summaryStatistics();
      return !ids.isEmpty() && numbers.getMax() - numbers.getMin() + 1 == ids.size()
          ? new Form.Count(numbers.getMin(), numbers.getMax())
          : Form.Choice.of(ids);
    }
    return new Form.Choice(form.options().stream().filter(o -> ids.contains(o.id())).toList());
  }
}
