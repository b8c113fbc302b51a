package dev.seafog.ai.gwas;

import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Heading;
import java.util.Arrays;
import java.util.List;

/** The fields that the sheets on a chart and at the table share. */
final class Fields {
  static final Field HEADING =
      Field.of(
          "heading",
          new Form.Choice(
              Arrays.stream(Heading.values())
                  .map(h -> new Form.Option(initials(h), h.toString()))
                  .toList()));
  static final Field PACE = Field.of("pace", Form.Choice.of(List.of(Pace.values())));
  static final String PACE_HELP =
      "Set rolled, or for no speed roll best-speed, ignoring-fuel or fixed (G9, G10).";

  private Fields() {}

  static Intent heading(Sheet.Values values) {
    return Intent.heading(
        Words.choose(
            "heading", values.text("heading"), List.of(Heading.values()), Fields::initials));
  }

  static Pace pace(Sheet.Values values) {
    return values.choice("pace", List.of(Pace.values()));
  }

  private static String initials(Heading heading) {
    return heading.name().replaceAll("([A-Z])[A-Z]*_?", "$1");
  }
}
