package dev.seafog.tables.text;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of one cell: tidied, and into and out of Markdown and spreadsheets. */
final class Cells {
  private static final CharMatcher INVISIBLE = CharMatcher.anyOf("\uFEFF\u200B\u00AD");
  private static final Pattern WHOLE_NUMBER = Pattern.compile("0|-?[1-9]\\d{0,13}");
  private static final Pattern NOT_TEXT =
      Pattern.compile("'*+(?:[-=+@＝＋－＠].*|\\d[-\\d/.,:%eE ]*+)");
  private static final Pattern EMPHASIS = Pattern.compile("(\\*{1,3}+|_{1,3}+|`)([^*_`]++)\\1");
  private static final Pattern LINE_BREAK = Pattern.compile("(?i)(?<!\\\\)<br ?/?>");
  private static final Pattern ESCAPED = Pattern.compile("\\\\(\\p{Punct})");
  private static final Pattern MARKUP = Pattern.compile("[\\\\|*_`<>\\[\\]&~#$]");

  private Cells() {}

  /** Returns the text on one line, single-spaced, with each accent in one standard form. */
  static String tidy(String text) {
    return Normalizer.normalize(
        CharMatcher.whitespace().trimAndCollapseFrom(INVISIBLE.removeFrom(text), ' '),
        Normalizer.Form.NFC);
  }

  /** Puts an apostrophe before what a spreadsheet would take for a formula or a date. */
  static String toSpreadsheet(String cell) {
    return NOT_TEXT.matcher(cell).matches() && !WHOLE_NUMBER.matcher(cell).matches()
        ? "'" + cell
        : cell;
  }

  static String fromSpreadsheet(String written) {
    String cell = tidy(written);
    return cell.startsWith("'") && NOT_TEXT.matcher(cell).matches() ? cell.substring(1) : cell;
  }

  static String toMarkdown(String cell) {
    return MARKUP.matcher(cell).replaceAll("\\\\$0");
  }

  static String fromMarkdown(String written) {
    String cell = tidy(LINE_BREAK.matcher(written).replaceAll(" "));
    Matcher emphasis = EMPHASIS.matcher(cell);
    return ESCAPED.matcher(emphasis.matches() ? emphasis.group(2).strip() : cell).replaceAll("$1");
  }

  /** Splits a row of a Markdown table, whose outer bars are optional. */
  static List<String> ofMarkdownRow(String row) {
    List<String> cells = new ArrayList<>();
    int start = row.startsWith("|") ? 1 : 0;
    for (int i = start; i < row.length(); i++) {
      if (row.charAt(i) == '\\') {
        i++;
      } else if (row.charAt(i) == '|') {
        cells.add(fromMarkdown(row.substring(start, i)));
        start = i + 1;
      }
    }
    if (start < row.length()) {
      cells.add(fromMarkdown(row.substring(start)));
    }
    return cells;
  }
}
