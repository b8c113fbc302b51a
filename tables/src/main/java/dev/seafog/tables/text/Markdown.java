package dev.seafog.tables.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.seafog.core.BadInputException;
import dev.seafog.tables.text.Line.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Stage 1, for text that holds a Markdown table: cuts it into lines of cells. */
final class Markdown {
  private static final Parser PARSER =
      Parser.builder()
          .extensions(List.of(TablesExtension.create()))
          .includeSourceSpans(IncludeSourceSpans.BLOCKS)
          .build();
  private static final Splitter BARS = Splitter.onPattern("(?<!\\\\)\\|");
  private static final CharMatcher MARKUP = CharMatcher.anyOf("*_`<[&\\");
  private static final Pattern TAG =
      Pattern.compile(
          "(?is)</?(?:[abipu]|br|em|strong|span|su[bp]|small|div|img|font)\\b.*|<!--.*");

  private Markdown() {}

  static List<Line> cut(String text) {
    List<Line> lines = new ArrayList<>();
    add(parse(text), text, lines);
    return lines;
  }

  /** Returns one line of Markdown as plain text. */
  static String plain(String line) {
    return MARKUP.matchesAnyOf(line) ? text(parse("# " + line + " #")) : Cells.tidy(line);
  }

  private static Node parse(String text) {
    try {
      return PARSER.parse(text);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("Markdown tables may have at most 1,000,000 cells.", e);
    }
  }

  private static void add(Node node, String source, List<Line> lines) {
    List<SourceSpan> spans = node.getSourceSpans();
    int number = spans.isEmpty() ? 1 : spans.get(0).getLineIndex() + 1;
    boolean code = node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock;
    if (node instanceof TableRow) {
      lines.add(row(node, number, written(node, source).strip()));
    } else if (node instanceof Heading) {
      lines.add(Line.text(number, Kind.HEADING, text(node)));
    } else if (code || node instanceof Paragraph) {
      String written = written(node, source);
      if (written.contains("|") || (code && written.lines().limit(3).anyMatch(DiceWords::begin))) {
        lines.addAll(PlainText.cut(written, number, code));
      } else if (node.getParent() instanceof ListItem && node.getPrevious() == null) {
        lines.add(Line.text(number, Kind.ITEM, text(node)));
      } else if (!code && !written.startsWith("^")) {
        lines.add(Line.text(number, Kind.PROSE, text(node)));
      }
    } else {
      for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
        add(child, source, lines);
      }
      if (node instanceof TableBlock) {
        lines.add(Line.text(number + spans.size(), Kind.PROSE, ""));
      }
    }
  }

  /** Markdown pads a short row and cuts a long one. Either is a fault, so it is kept as written. */
  private static Line row(Node row, int number, String written) {
    List<String> parts = BARS.splitToList(written);
    if (parts.size() == 1) {
      return Line.text(number, Kind.PROSE, written.startsWith("^") ? "" : text(row));
    }
    List<String> cells = new ArrayList<>();
    Node cell = row.getFirstChild();
    int end = parts.size() - (parts.get(parts.size() - 1).isEmpty() ? 1 : 0);
    for (int i = written.startsWith("|") ? 1 : 0; i < end; i++) {
      cells.add(cell == null ? Cells.tidy(parts.get(i)) : text(cell));
      cell = cell == null ? null : cell.getNext();
    }
    return Line.of(number, Kind.CELLS, cells);
  }

  private static String written(Node node, String source) {
    return node.getSourceSpans().stream()
        .map(at -> source.substring(at.getInputIndex(), at.getInputIndex() + at.getLength()))
        .collect(Collectors.joining("\n"));
  }

  private static String text(Node node) {
    return Cells.tidy(append(node, new StringBuilder()).toString());
  }

  private static StringBuilder append(Node node, StringBuilder text) {
    if (node instanceof Text words) {
      return text.append(words.getLiteral());
    } else if (node instanceof Code code) {
      return text.append(code.getLiteral());
    } else if (node instanceof HtmlInline tag && !TAG.matcher(tag.getLiteral()).matches()) {
      return text.append(tag.getLiteral());
    }
    for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
      append(child, text);
    }
    return node.getFirstChild() == null ? text.append(' ') : text;
  }
}
