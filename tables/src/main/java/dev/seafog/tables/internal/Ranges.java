package dev.seafog.tables.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the totals that a row is for, as people write them. Stateless. */
public final class Ranges {
  /** Nothing longer is a range. With the bounded repeats below, this keeps matching linear. */
  private static final int LONGEST = 400;

  private static final String NUMBER = "([-+]?\\d{1,10})(?:\\.0{1,9})?(?!\\d)";
  private static final String LESS = "(?:less|lower|fewer|under|below|down)\\b";
  private static final String MORE = "(?:more|higher|greater|over|above|up|better)\\b";

  /** The ways to write one span, the longest first. */
  private enum Form {
    // A dash that clings only to the second number is its sign: "1 -2" is a roll and a result.
    BETWEEN(NUMBER + "(?:-{1,2} ?| -{1,2} | ?(?:to|through|thru|\\.{2,3}|…|~) ?)" + NUMBER),
    OR_LESS(NUMBER + "(?: ?(?:or|and|&) " + LESS + "|-(?= |$))"),
    OR_MORE(NUMBER + "(?: ?(?:or|and|&) " + MORE + "| ?\\+(?= |$|:))"),
    AT_MOST("(?:<=|=<|≤|up to|at most) ?" + NUMBER),
    AT_LEAST("(?:>=|=>|≥|at least) ?" + NUMBER),
    BELOW("(?:<|under|below|less than) ?" + NUMBER),
    ABOVE("(?:>|over|above|more than|greater than) ?" + NUMBER),
    ONE(NUMBER);

    @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
    private final Pattern pattern;

    Form(String regex) {
      pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
  }

  private static final Pattern SIMPLE = Pattern.compile("(\\d{1,9})(?:-([1-9]\\d{0,8}))?");
  private static final Pattern JOINT = Pattern.compile("(?i),? (?:or|and|&) | ?[,;&] ?");
  private static final Pattern BEFORE_RESULT =
      Pattern.compile(" ?(?:\\.{2,}+|…++) ?|(?!:\\d) ?[:=→] ?|[.)] | (?:-{1,2}>? |=> )?|$");
  private static final Pattern SPREADSHEET_TEXT = Pattern.compile("=\"(.*)\"|'(.*)");
  private static final Pattern LOOSE_DASH = Pattern.compile("(?<=\\d) -(?=\\d)");

  /** The totals at the start of a line, and where the rest of it begins. Immutable. */
  public record Lead(List<Span> spans, int end) {}

  private Ranges() {}

  /** Reads a whole cell. Comes back empty if it is not a range or a list of ranges. */
  public static List<Span> cell(String cell) {
    Matcher simple = SIMPLE.matcher(cell);
    if (simple.matches()) {
      int low = Integer.parseInt(simple.group(1));
      return List.of(
          new Span(low, simple.group(2) == null ? low : Integer.parseInt(simple.group(2))));
    } else if (cell.equalsIgnoreCase("any")) {
      return List.of(new Span(Span.OPEN_BELOW, Span.OPEN_ABOVE));
    }
    String text = plain(cell);
    Matcher kept = SPREADSHEET_TEXT.matcher(text);
    text = kept.matches() ? kept.group(kept.group(1) == null ? 2 : 1) : text;
    text = LOOSE_DASH.matcher(text).replaceAll("-");
    Lead lead = list(text);
    boolean whole =
        lead.end() == text.length() || text.substring(lead.end()).matches("[.:*†]| \\([\\d.]+%\\)");
    return whole && cell.length() <= LONGEST ? lead.spans() : List.of();
  }

  public static boolean isRoll(String cell) {
    return !cell(cell).isEmpty();
  }

  /** Returns whether there are several cells, all rolls, of which no two share a total. */
  public static boolean areRolls(List<String> cells) {
    return cells.size() > 1
        && cells.stream().allMatch(Ranges::isRoll)
        && Span.areApart(cells.stream().flatMap(cell -> cell(cell).stream()).toList());
  }

  /** Returns the least span that holds the totals of all the cells. */
  public static Optional<Span> reach(List<String> cells) {
    return cells.stream().flatMap(cell -> cell(cell).stream()).reduce(Span::with);
  }

  /** Reads the totals that begin a line of single-spaced text, up to the start of the result. */
  public static Optional<Lead> lead(String line) {
    String text = plain(line);
    Lead lead = list(text);
    Matcher gap = BEFORE_RESULT.matcher(text).region(lead.end(), text.length());
    return !lead.spans().isEmpty() && gap.lookingAt()
        ? Optional.of(new Lead(lead.spans(), gap.end()))
        : Optional.empty();
  }

  /** Returns whether text begins as a range would, so that it may be a mistyped one. */
  public static boolean beginsWithNumber(String text) {
    return Form.ONE.pattern.matcher(plain(text)).lookingAt();
  }

  private static Lead list(String text) {
    List<Span> spans = new ArrayList<>(1);
    int end = 0;
    for (Lead next = one(text, 0); next != null; ) {
      spans.addAll(next.spans());
      end = next.end();
      Matcher joint = JOINT.matcher(text).region(end, text.length());
      next = joint.lookingAt() ? one(text, joint.end()) : null;
    }
    return new Lead(spans, end);
  }

  private static @Nullable Lead one(String text, int from) {
    for (Form form : Form.values()) {
      Matcher match = form.pattern.matcher(text).region(from, text.length());
      if (match.lookingAt()) {
        long first = Long.parseLong(match.group(1));
        long last = form == Form.BETWEEN ? upperEnd(first, match.group(2)) : first;
        return Math.max(Math.abs(first), Math.abs(last)) >= Span.OPEN_ABOVE - 1
            ? null
            : new Lead(List.of(span(form, (int) first, (int) last)), match.end());
      }
    }
    return null;
  }

  private static Span span(Form form, int first, int last) {
    return switch (form) {
      case BETWEEN, ONE -> new Span(first, last);
      case OR_LESS, AT_MOST -> new Span(Span.OPEN_BELOW, first);
      case OR_MORE, AT_LEAST -> new Span(first, Span.OPEN_ABOVE);
      case BELOW -> new Span(Span.OPEN_BELOW, first - 1);
      case ABOVE -> new Span(first + 1, Span.OPEN_ABOVE);
    };
  }

  /** Reads the 0 of "6-0" as 10, and the 00 of "95-00" as 100. */
  private static long upperEnd(long low, String written) {
    return Long.parseLong(low > 0 && written.matches("0+") ? "1" + written : written);
  }

  /** Returns the start of the text with ASCII dashes and digits, each where it stood. */
  public static String plain(String text) {
    char[] chars = text.substring(0, Math.min(text.length(), LONGEST)).toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (chars[i] >= '！' && chars[i] <= '～') {
        chars[i] = (char) (chars[i] - '！' + '!');
      } else if (chars[i] == '−' || Character.getType(chars[i]) == Character.DASH_PUNCTUATION) {
        chars[i] = '-';
      }
    }
    return new String(chars);
  }
}
