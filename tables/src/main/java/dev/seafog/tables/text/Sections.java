package dev.seafog.tables.text;

import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.tables.internal.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds where each table of a file begins and ends. */
final class Sections {
  private static final Pattern FOOTNOTE =
      Pattern.compile("(?i)[*†#]|(?:total|sum|notes?|source)\\b");

  private final List<Section> found = new ArrayList<>();
  private Header header = Header.of(List.of());
  private String headerKey = "";
  private List<Line> rows = new ArrayList<>();

  /** The totals of the rows so far, and of the latest of them. */
  private @Nullable Span reach;

  private @Nullable Span latest;

  /** The lines since the latest row. */
  private List<Line> between = new ArrayList<>();

  private Sections() {}

  static List<Section> of(List<Line> lines) {
    Sections sections = new Sections();
    for (Line line : lines) {
      if (line.isRow()) {
        sections.add(line);
      } else {
        sections.between.add(line);
      }
    }
    sections.close(sections.between);
    return sections.found;
  }

  private void add(Line row) {
    if (rows.isEmpty()) {
      open(Header.of(between));
    } else if (isTitle(row)) {
      Line title = rows.remove(0);
      between.add(0, Line.text(title.number(), title.kind(), String.join(" ", title.cells())));
      open(Header.of(between));
    } else if (between.isEmpty() || carriesOn(row)) {
      takeUp(between, true);
    } else {
      // The line just above the rows is the new table's, even in lower case.
      int tail = tailOfLastRow(between.subList(0, between.size() - 1));
      Header next = Header.of(between.subList(tail, between.size()));
      close(notPartOf(next));
      open(next);
    }
    rows.add(row);
    between = new ArrayList<>();
    latest = row.reach().orElse(null);
    if (latest != null) {
      reach = reach == null ? latest : reach.with(latest);
    }
  }

  /** Returns whether the only row so far was really a title, such as "1916 Weather". */
  private boolean isTitle(Line next) {
    Span only = latest;
    if (rows.size() > 1 || header.columns().isPresent() || header.die().isPresent()) {
      return false;
    }
    return only == null
        ? between.stream().anyMatch(line -> Header.begins(line.first()))
        : only.low() == only.high()
            && next.reach().filter(span -> span.follows(only)).isEmpty()
            && (between.stream().anyMatch(line -> Header.begins(line.first()))
                || (only.low() > 1000 && only.low() < 2100));
  }

  /** Returns whether a row, which other lines part from those before it, is of the same table. */
  private boolean carriesOn(Line row) {
    Span before = latest;
    Span all = reach;
    Optional<Span> span = row.reach();
    boolean overlaps =
        all != null && span.filter(s -> s.low() <= all.high() && s.high() >= all.low()).isPresent();
    boolean follows =
        before != null && !overlaps && span.filter(s -> s.follows(before)).isPresent();
    if (between.stream().allMatch(Line::isBlank)) {
      return !overlaps || risesFurther(row);
    } else if ((follows || risesFurther(row)) && between.stream().allMatch(this::wraps)) {
      return true;
    } else if (between.stream().anyMatch(line -> isHeader(line) && !repeatsHeader(line))) {
      return false;
    }
    boolean titled = between.stream().anyMatch(l -> l.kind() == Line.Kind.HEADING || isHeader(l));
    return follows || (!overlaps && !titled && between.stream().noneMatch(Line::isBlank));
  }

  /** Returns whether a row starts within the highest so far: an overlap, not a fresh start. */
  private boolean risesFurther(Line row) {
    Span before = latest;
    Span all = reach;
    return before != null
        && all != null
        && before.high() == all.high()
        && row.reach()
            .filter(
                s -> s.low() > Math.max(before.low(), all.low() + 2L) && s.low() <= before.high())
            .isPresent();
  }

  private static boolean isHeader(Line line) {
    return line.width() > 1 ? Header.isRollCell(line.first()) : Header.startsWithDie(line.first());
  }

  private boolean repeatsHeader(Line line) {
    return !headerKey.isEmpty() && headerKey.equals(key(line));
  }

  private static String key(Line line) {
    return Words.key(String.join("", line.cells()));
  }

  /** Returns the lines after a table that come before the next one's title and header. */
  private List<Line> notPartOf(Header next) {
    int start = next.columns().map(Line::number).orElse(Integer.MAX_VALUE);
    return between.stream()
        .takeWhile(line -> line.number() < start)
        .takeWhile(
            line ->
                line.isBlank()
                    || !Cells.tidy(line.first()).equals(next.title())
                    || line.width() > 1)
        .toList();
  }

  /** Counts the lines after a table's last row that plainly finish its result. */
  private int tailOfLastRow(List<Line> after) {
    boolean awaited = rows.get(rows.size() - 1).width() == 1;
    int count = 0;
    while (count < after.size()
        && wraps(after.get(count))
        && !isHeader(after.get(count))
        && (Character.isLowerCase(after.get(count).first().charAt(0)) || (awaited && count == 0))) {
      count++;
    }
    return count;
  }

  /** Returns whether a line could be the rest of a result that ran over a page's margin. */
  private boolean wraps(Line line) {
    Line row = rows.get(rows.size() - 1);
    return (row.kind() == Line.Kind.SPACED || row.kind() == Line.Kind.TABS)
        && row.width() <= 2
        && line.kind() == row.kind()
        && line.width() == 1
        && !line.mayBeMistypedRow()
        && !repeatsHeader(line);
  }

  /** Adds wrapped lines to the latest row, and keeps as rows those that were meant to be. */
  private void takeUp(List<Line> after, boolean moreRowsFollow) {
    int wrapped =
        moreRowsFollow ? (int) after.stream().takeWhile(this::wraps).count() : tailOfLastRow(after);
    Line row = rows.get(rows.size() - 1);
    if (wrapped > 0) {
      String rest = after.stream().limit(wrapped).map(Line::first).collect(Collectors.joining(" "));
      rows.set(
          rows.size() - 1, row.withCells(List.of(row.first(), (row.cell(1) + " " + rest).strip())));
    }
    for (Line line : after.subList(wrapped, after.size())) {
      if (!moreRowsFollow && (line.isBlank() || FOOTNOTE.matcher(line.first()).lookingAt())) {
        return;
      } else if (!repeatsHeader(line) && (line.width() > 1 || line.mayBeMistypedRow())) {
        rows.add(line);
      }
    }
  }

  private void open(Header next) {
    header = next;
    headerKey = next.columns().map(Sections::key).orElse("");
    rows = new ArrayList<>();
    reach = null;
  }

  private void close(List<Line> after) {
    if (!rows.isEmpty()) {
      takeUp(after, false);
      Require.that(found.size() < TableText.MAX_TABLES, "A text may hold at most 1,000 tables.");
      found.add(new Section(header, rows));
    }
  }
}
