package dev.seafog.examples.terminal;

import com.google.common.base.Strings;
import com.google.common.math.IntMath;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Command;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.ai.prompt.SheetRow;
import dev.seafog.core.Words;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Lays out a sheet's rows: each order first, then its rolls, then what can be done about it. */
final class SheetText {
  private static final int WIDEST_COLUMN = 32;
  private static final int DEEPEST_INDENT = 24;
  private static final int MOST_ROLLS = 6;
  private static final int ALWAYS_WHOLE = 3;

  /** How far a row may run into the next column, and push its neighbour along. */
  private static final int OVERHANG = 6;

  private static final String INDENT = "  ";
  private static final String CUT = "...";

  private SheetText() {}

  private static List<String> rows(Form.Commands sheet, List<SheetRow> rows) {
    int signs = width(rows, SheetRow::sign);
    int titles = width(rows, SheetText::title);
    List<String> lines = new ArrayList<>();
    String above = "";
    for (SheetRow row : rows) {
      String lead = INDENT + column(row.sign(), signs) + column(title(row), titles);
      String actions = beside(verbs(sheet, row));
      String indent = " ".repeat(Math.min(lead.length(), DEEPEST_INDENT));
      List<String> ordered = withNote(Console.fold(lead, row.order(), indent), indent, rolls(row));
      List<String> whole = withNote(ordered, indent, actions);
      boolean fits = whole.size() == ordered.size();
      lines.addAll(fits || !actions.equals(above) ? whole : withNote(ordered, indent, "  [same]"));
      above = actions;
    }
    return lines;
  }

  /**
   * Lays out rows as fully as there is room for: one to a line, or side by side without their
   * rolls, or so under their ids. Every row keeps its order.
   *
   * @param mayCut whether, as a last resort, what follows an order's first clause may be cut short
   */
  static List<String> rows(Form.Commands sheet, List<SheetRow> rows, int room, boolean mayCut) {
    List<Function<SheetRow, String>> shorter = new ArrayList<>();
    shorter.add(row -> title(row) + ": " + row.order());
    shorter.add(SheetText::underItsId);
    if (mayCut) {
      shorter.add(row -> cut(underItsId(row), Console.WIDTH / 2 - 2 * INDENT.length()));
    }
    List<String> lines = rows(sheet, rows);
    for (Function<SheetRow, String> words : shorter) {
      if (lines.size() > room && rows.size() > ALWAYS_WHOLE) {
        List<String> beside = inColumns(cells(sheet, rows, words));
        lines = beside.size() < lines.size() ? beside : lines;
      }
    }
    return lines;
  }

  private static String underItsId(SheetRow row) {
    return (title(row).contains(row.id()) ? row.id() : row.title()) + ": " + row.order();
  }

  /** Cuts at the last comma or semicolon that fits, but not before the first semicolon. */
  private static String cut(String text, int width) {
    int clause = text.indexOf("; ");
    if (text.length() <= width || clause < 0) {
      return text;
    }
    int fits = Math.max(text.lastIndexOf(", ", width - 3), text.lastIndexOf("; ", width - 3));
    return text.substring(0, Math.max(clause, fits)) + CUT;
  }

  /** A task keeps its actions beside it. The units' come once, after their rows. */
  private static List<String> cells(
      Form.Commands sheet, List<SheetRow> rows, Function<SheetRow, String> words) {
    List<String> cells = new ArrayList<>();
    Set<String> shared = new LinkedHashSet<>();
    int signs = width(rows, SheetRow::sign);
    for (SheetRow row : rows) {
      boolean unit = isTyped(row);
      shared.addAll(unit ? verbs(sheet, row) : List.of());
      cells.add(
          (row.sign().isEmpty() ? "" : column(row.sign(), signs))
              + words.apply(row)
              + (unit ? "" : beside(verbs(sheet, row))));
    }
    if (!shared.isEmpty()) {
      boolean cut = cells.stream().anyMatch(cell -> cell.endsWith(CUT));
      cells.add(
          (int) rows.stream().takeWhile(SheetText::isTyped).count(),
          beside(shared).strip() + (cut ? "  more ID shows a whole row" : ""));
    }
    return cells;
  }

  private static List<String> inColumns(List<String> cells) {
    int columns =
        cells.stream().allMatch(cell -> cell.length() < Console.WIDTH / 3 - INDENT.length())
            ? 3
            : 2;
    int tab = (Console.WIDTH - INDENT.length()) / columns;
    List<String> lines = new ArrayList<>();
    for (String cell : cells) {
      String last = lines.isEmpty() ? "" : lines.get(lines.size() - 1);
      int column = IntMath.divide(last.length() - OVERHANG, tab, RoundingMode.CEILING);
      int stop = INDENT.length() + Math.max(Math.max(1, column) * tab, last.length());
      boolean beginsARow = !lines.isEmpty() && !last.startsWith(INDENT + " ");
      if (beginsARow && stop + cell.length() <= Console.WIDTH) {
        lines.set(lines.size() - 1, Strings.padEnd(last, stop, ' ') + cell);
      } else {
        int order = cell.contains(": ") ? cell.indexOf(": ") + 2 : 0;
        lines.addAll(Console.fold(INDENT + cell.substring(0, order), cell.substring(order)));
      }
    }
    return lines;
  }

  private static String beside(Collection<String> verbs) {
    return verbs.isEmpty() ? "" : "  [" + String.join(" ", verbs) + "]";
  }

  /** Adds a note to the last line, or unbroken on a line of its own. */
  private static List<String> withNote(List<String> lines, String indent, String note) {
    List<String> longer = new ArrayList<>(lines);
    int last = lines.size() - 1;
    if (note.isEmpty() || lines.get(last).length() + note.length() <= Console.WIDTH) {
      longer.set(last, lines.get(last) + note);
    } else {
      longer.addAll(Console.fold(indent, note.strip()));
    }
    return longer;
  }

  private static int width(List<SheetRow> rows, Function<SheetRow, String> column) {
    return rows.stream()
        .map(column)
        .mapToInt(String::length)
        .filter(length -> length <= WIDEST_COLUMN)
        .max()
        .orElse(0);
  }

  private static String column(String text, int width) {
    return text.isEmpty() && width == 0 ? "" : Strings.padEnd(text, width, ' ') + "  ";
  }

  /** A player who must type a row's id has to see it. */
  private static String title(SheetRow row) {
    String id = Words.key(row.id());
    String title = Words.key(row.title());
    return isTyped(row) && !title.contains(id) && !id.endsWith(title)
        ? row.id() + " " + row.title()
        : row.title();
  }

  private static boolean isTyped(SheetRow row) {
    return row.actions().stream().anyMatch(action -> action.values().size() > 1);
  }

  private static String rolls(SheetRow row) {
    return row.rolls().isEmpty() || row.rolls().size() > MOST_ROLLS
        ? ""
        : " (" + Event.rolled(row.rolls()) + ")";
  }

  private static List<String> verbs(Form.Commands sheet, SheetRow row) {
    return row.actions().stream()
        .map(action -> sheet.command(action.values().get(0)))
        .filter(command -> !command.isRare())
        .map(Command::verb)
        .toList();
  }

  /** Returns the everyday commands that stand beside no row. */
  static List<String> otherVerbs(Form.Commands sheet) {
    return sheet.commands().stream()
        .filter(command -> !command.isRare())
        .map(Command::verb)
        .filter(verb -> sheet.rows().stream().noneMatch(row -> verbs(sheet, row).contains(verb)))
        .toList();
  }

  /** Shows one row with its reasons, and every action open to it with the values that it takes. */
  static void detail(Console console, Prompt prompt, Form.Commands sheet, String name) {
    SheetRow row =
        Words.find(name, sheet.rows(), SheetRow::title)
            .orElseGet(() -> Words.choose("row", name, sheet.rows(), SheetRow::id));
    rows(sheet, List.of(row)).forEach(console::line);
    row.reasons().forEach(reason -> console.paragraph("  Why: ", reason.toString()));
    for (Action action : row.actions()) {
      Optional<Field> next = prompt.next(action);
      PromptText.entry(
          console,
          action + next.map(field -> " " + field).orElse(""),
          sheet.command(action.values().get(0)).help()
              + next.map(field -> " Give " + field.form().hint() + ".").orElse(""));
    }
  }
}
