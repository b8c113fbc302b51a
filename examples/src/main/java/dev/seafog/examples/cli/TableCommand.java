package dev.seafog.examples.cli;

import dev.seafog.core.Require;
import dev.seafog.examples.io.UserFiles;
import dev.seafog.examples.terminal.Console;
import dev.seafog.tables.ColumnTable;
import dev.seafog.tables.text.TableText;
import dev.seafog.tables.text.TableWriter;
import dev.seafog.tables.text.WrittenTable;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Checks a file's tables, and prints them as they were understood.")
final class TableCommand implements Runnable {
  private final Console console;

  @Parameters(paramLabel = "FILE", description = "Pasted text, CSV, TSV or Markdown.")
  private Path file = Path.of("");

  @Option(names = "--markdown", description = "Prints Markdown, which is the default.")
  private boolean markdown;

  @Option(names = "--csv", description = "Prints CSV that a spreadsheet will leave alone.")
  private boolean csv;

  @Mixin private TableOptions tables = new TableOptions();

  TableCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    Require.that(!markdown || !csv, "Give --markdown or --csv, not both.");
    List<String> written = UserFiles.parse(file, text -> writeAll(TableText.parse(text)));
    String all = String.join("\n", written).stripTrailing();
    // A byte-order mark counts only at the very start.
    console.line(all.contains("\uFEFF") ? "\uFEFF" + all.replace("\uFEFF", "") : all);
  }

  private List<String> writeAll(TableText text) {
    List<WrittenTable> asked = tables.all(text);
    List<String> written = asked.stream().map(WrittenTable::read).map(this::write).toList();
    tables.tableNote(text).ifPresent(console::warn);
    asked.forEach(table -> TableOptions.columnNote(table).ifPresent(console::warn));
    return written;
  }

  private String write(ColumnTable<String> table) {
    return csv ? TableWriter.csv(table) : TableWriter.markdown(table);
  }
}
