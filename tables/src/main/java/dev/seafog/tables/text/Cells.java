package dev.seafog.tables.text;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** The text of one cell: tidied, and into and out of spreadsheets. */
final class Cells {
  private static final CharMatcher INVISIBLE = CharMatcher.anyOf("\uFEFF\u200B\u00AD");
  private static final CharMatcher PRINTABLE = CharMatcher.inRange(' ', '~');
  private static final String FORMULA = "[-=+@＝＋－＠]";
  private static final Pattern WHOLE_NUMBER = Pattern.compile("0|-?[1-9]\\d{0,13}");
  private static final Pattern NOT_TEXT =
      Pattern.compile("'*+(?:" + FORMULA + ".*|\\d[-\\d/.,:%eE ]*+(?:;.*)?)");

  /** A spreadsheet that parts cells at semicolons starts a new one after each. */
  private static final String RISKY = "(?=[ \"']*+(?:" + FORMULA + "|\\d++[-/.:]\\d))";

  private Cells() {}

  /** Returns the text on one line, single-spaced, with each accent in one standard form. */
  static String tidy(String text) {
    if (PRINTABLE.matchesAllOf(text) && !text.contains("  ")) {
      return text.strip();
    }
    return Normalizer.normalize(
        CharMatcher.whitespace().trimAndCollapseFrom(INVISIBLE.removeFrom(text), ' '),
        Normalizer.Form.NFC);
  }

  /** Puts an apostrophe before what a spreadsheet would take for a formula or a date. */
  static String toSpreadsheet(String cell) {
    boolean marked = NOT_TEXT.matcher(cell).matches() && !WHOLE_NUMBER.matcher(cell).matches();
    return (marked ? "'" : "") + cell.replaceAll(";" + RISKY, ";'");
  }

  static String fromSpreadsheet(String written) {
    String cell = tidy(written.contains(";'") ? written.replaceAll(";'" + RISKY, ";") : written);
    return cell.startsWith("'") && NOT_TEXT.matcher(cell).matches() ? cell.substring(1) : cell;
  }
}
