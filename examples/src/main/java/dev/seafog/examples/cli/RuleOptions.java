package dev.seafog.examples.cli;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.play.Scenario;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Notation;
import dev.seafog.core.dice.Rule;
import dev.seafog.core.internal.Require;
import dev.seafog.core.internal.Words;
import dev.seafog.examples.io.Catalogue;
import dev.seafog.examples.io.UserFiles;
import dev.seafog.tables.ColumnTable;
import dev.seafog.tables.Table;
import dev.seafog.tables.text.TableText;
import dev.seafog.tables.text.WrittenTable;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say what to roll, or to find the odds of. */
final class RuleOptions {
  private static final Pattern LIKE_DICE =
      Pattern.compile("(?i)[-+\\d ]*+[dz] *+[-\\d%][-+−–\\d%dzkhl ]*+");

  /**
   * A rule that was asked for.
   *
   * @param note says which die a table is rolled on
   */
  record Subject(String title, Rule<?> rule, Optional<String> note) {}

  @Parameters(
      paramLabel = "WHAT",
      description = "Dice such as 2d6+1, a procedure (see seafog list), or a table file.")
  private String what = "";

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Changes a procedure's setting.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--scenario",
      paramLabel = "F",
      description = "Runs a procedure on this scenario's tables.")
  private @Nullable String scenario;

  @Option(names = "--modifier", paramLabel = "N", description = "Is added to the roll on a table.")
  private int modifier;

  @Mixin private TableOptions tables = new TableOptions();

  String typed() {
    return what;
  }

  Subject subject() {
    return subject(what);
  }

  /** Returns what was asked for, or something else under the same options. */
  Subject subject(String what) {
    if (LIKE_DICE.matcher(what).matches()) {
      return dice(what);
    } else if (Files.exists(Catalogue.path(what)) || what.contains(".")) {
      return table(what);
    }
    List<String> names = Games.procedures().stream().map(Procedure::name).toList();
    if (what.contains("/") || Words.closest(what, names).isPresent()) {
      return procedure(Words.choose("procedure or file", what, names, name -> name));
    }
    throw new BadInputException(
        "Cannot roll "
            + Words.quote(what)
            + ". Give dice such as d20, 2d6+1, 4d6kh3, d% or d66, a procedure from seafog list, or a table file.");
  }

  private Subject dice(String what) {
    refuseAllOptions();
    Notation dice = Notation.parse(what);
    return new Subject(dice.toString(), dice, Optional.empty());
  }

  private Subject procedure(String name) {
    refuseTableOptions();
    List<Procedure> procedures = Games.procedures();
    StringJoiner title = new StringJoiner(", ").add(name);
    settings.forEach((key, value) -> title.add(key + "=" + value));
    if (scenario != null) {
      Scenario houseRules = Catalogue.scenario(scenario);
      Require.that(
          name.startsWith(houseRules.kind() + "/"),
          "%s is a scenario of %s, so it has no tables for %s.",
          scenario,
          houseRules.kind(),
          name);
      procedures = Games.procedures(houseRules);
      title.add("on the tables of " + scenario);
    }
    Rule<?> rule = Words.choose("procedure", name, procedures, Procedure::name).rule(settings);
    return new Subject(title.toString(), rule, Optional.empty());
  }

  private Subject table(String what) {
    refuseProcedureOptions();
    return UserFiles.parse(
        Catalogue.path(what),
        text -> {
          WrittenTable written = tables.one(TableText.parse(text));
          Table<String> table =
              tables.column().map(written::column).orElseGet(() -> onlyColumn(written.read()));
          String title =
              (written.name().isEmpty() ? what : written.name())
                  + tables.column().map(column -> ", column " + column).orElse("");
          String added =
              modifier == 0 ? "" : " Modifier: " + (modifier > 0 ? "+" : "") + modifier + ".";
          return new Subject(
              title,
              table.named("").modified(modifier),
              Optional.of("Die: " + written.dieTaken() + "." + added));
        });
  }

  private static Table<String> onlyColumn(ColumnTable<String> table) {
    Require.that(
        table.headings().size() == 1,
        "The table has %s columns. Choose one with --column, by heading or number: %s.",
        table.headings().size(),
        Words.or(table.headings().stream().map(Words::quote).toList()));
    return table.column(1);
  }

  void refuseAllOptions() {
    refuseProcedureOptions();
    refuseTableOptions();
  }

  private void refuseProcedureOptions() {
    Require.that(
        settings.isEmpty() && scenario == null,
        "--set and --scenario are for procedures, and %s is not one.",
        Words.quote(what));
  }

  private void refuseTableOptions() {
    Require.that(
        !tables.areGiven() && modifier == 0,
        "--table, --column, --modifier and --die are for table files, and %s is not one.",
        Words.quote(what));
  }
}
