package dev.seafog.examples.cli;

import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.text.TableText;
import dev.seafog.tables.text.WrittenTable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that pick a table out of a file. */
final class TableOptions {
  @Option(
      names = "--table",
      paramLabel = "NAME",
      description = "Which of a file's tables, by name or number.")
  private @Nullable String table;

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "Which of a table's columns, by heading or number.")
  private @Nullable String column;

  @Option(
      names = "--die",
      paramLabel = "DICE",
      description = "Rolls the table on these dice, whatever the file says.")
  private @Nullable String die;

  boolean areGiven() {
    return table != null || column != null || die != null;
  }

  Optional<String> column() {
    return Optional.ofNullable(column);
  }

  /** Returns the table that was asked for, which must be said if there are several. */
  WrittenTable one(TableText text) {
    try {
      return withDie(table == null ? text.table() : text.table(table));
    } catch (BadInputException e) {
      throw table == null && text.tables().size() > 1
          ? new BadInputException(e.getMessage() + " Use --table.", e)
          : e;
    }
  }

  /** Returns the table that was asked for, or else all of them. */
  List<WrittenTable> all(TableText text) {
    return table == null ? text.tables().stream().map(this::withDie).toList() : List.of(one(text));
  }

  private WrittenTable withDie(WrittenTable written) {
    return die == null ? written : written.withDie(Notation.parse(die));
  }
}
