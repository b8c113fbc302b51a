package dev.seafog.tables.text;

import com.google.common.base.CharMatcher;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Span;
import java.util.regex.Pattern;

/** Knows the dates that spreadsheets make of ranges such as 1-10. */
final class Dates {
  /** Months' names begin in few ways across the languages of western Europe. */
  private static final String MONTH =
      "(?:jan|ene|gen|f[eé][bv]|m[aä]r|mr[tz]|a[pvb]r|ma[yijg]|mei|ju[nli]|giu|lug|aug|ago|ao[uû]"
          + "|se[pt]|o[ckut]t|nov|d[eéi][czs](?!e\\b))\\p{L}{0,7}\\.?";

  private static final String DAY = "\\d{1,4}(?:st|nd|rd|th)?";
  private static final String GAP = "(?:[-./, ]{1,2}| de )";
  private static final String YEAR = "(?:" + GAP + "\\d{2,4})?";
  private static final Pattern DATE =
      Pattern.compile(
          "(?iu)(?:\\p{L}{2,10}\\.?,? )??(?:"
              + String.join(
                  "|",
                  DAY + GAP + "?" + MONTH + YEAR,
                  MONTH + GAP + "?" + DAY + YEAR,
                  "\\d{1,2}[-./]\\p{L}{3,9}\\.?" + YEAR,
                  "\\d{1,4}([-./]) ?\\d{1,2}\\1 ?\\d{1,4}\\.?",
                  "\\d{1,2}/\\d{1,4}",
                  "\\d{1,2}\\.\\d{1,2}\\.|\\d\\d\\.\\d\\d",
                  "(?:\\d{4}[年년] ?)?\\d{1,2}[月월] ?\\d{1,2}[日일]")
              + ")(?:[ T]\\d{1,2}:\\d\\d.{0,20})?");

  private Dates() {}

  static boolean isDate(String cell) {
    return cell.length() < 60
        && CharMatcher.inRange('0', '9').matchesAnyOf(cell)
        && DATE.matcher(Ranges.plain(cell)).matches();
  }

  /** Returns whether a total could be a spreadsheet's count of days, from about 1927 to 2064. */
  static boolean isDayCount(Span span) {
    return span.low() == span.high() && span.low() >= 10_000 && span.low() <= 60_000;
  }
}
