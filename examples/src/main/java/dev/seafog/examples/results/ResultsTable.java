package dev.seafog.examples.results;

import dev.seafog.ai.Games;
import dev.seafog.ai.jutland.Jutland;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Scenario;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.simulation.Estimate;
import dev.seafog.ai.simulation.Simulation;
import dev.seafog.ai.simulation.Tally;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Prints the tables of results in docs/doctrines.md, as Markdown. Stateless.
 *
 * <pre>java -cp examples/target/seafog.jar dev.seafog.examples.results.ResultsTable [GAMES]</pre>
 */
public final class ResultsTable {
  /** No doctrine was tuned on the games that follow from this seed. */
  private static final long SEED = 19160531;

  private static final int USUAL_GAMES = 10_000;

  private static final List<List<String>> FORCES_OF_1914 =
      List.of(
          List.of("Defence", "Black Prince", "Warrior", "Duke of Edinburgh"),
          List.of("Inflexible"),
          List.of("Inflexible", "Indomitable"),
          List.of("Inflexible", "Indomitable", "Defence", "Warrior"),
          List.of("Inflexible", "Indomitable", "Indefatigable", "Defence", "Warrior"));

  private ResultsTable() {}

  /** Plays so many games of each pairing, 10,000 if none is given. */
  public static void main(String[] args) {
    if (args.length > 1 || (args.length == 1 && !args[0].matches("[1-9]\\d{1,8}"))) {
      System.err.println("Give the number of games for each pairing, from 10 up, or nothing.");
      System.exit(2);
    }
    System.out.print(tables(args.length == 0 ? USUAL_GAMES : Integer.parseInt(args[0])));
  }

  static String tables(int games) {
    return hiddenSearch(games) + mediterranean(games);
  }

  private static String hiddenSearch(int games) {
    Setup setup = Setup.of(Games.scenario("jutland/hidden-search"), SEED);
    List<String> british = doctrines(setup, "british");
    Map<String, List<Tally>> rows = new LinkedHashMap<>();
    for (String german : doctrines(setup, "german")) {
      Setup raid = setup.withDoctrine("german", german);
      rows.put(
          german, british.stream().map(b -> run(raid.withDoctrine("british", b), games)).toList());
    }
    return table("Raids that got home unmet", british, rows, t -> count(t, "raids-home-unmet"))
        + table("Raids that got home unfound", british, rows, t -> count(t, "raids-home-unfound"))
        + table("German points", british, rows, t -> mean(t, "german points"))
        + table("British points", british, rows, t -> mean(t, "british points"))
        + table("German decisive victories", british, rows, t -> share(t, "german-decisive"));
  }

  private static String mediterranean(int games) {
    Scenario scenario = Games.scenario("jutland/mediterranean-1914");
    StringBuilder text =
        new StringBuilder(
            heading("Mediterranean 1914", List.of("British win", "Draw", "German win")));
    for (List<String> ships : FORCES_OF_1914) {
      Tally tally =
          run(
              Setup.of(scenario, SEED)
                  .withDoctrine(
                      "british", Jutland.IN_PORT.with(Jutland.FORCE, (muster, dice) -> ships)),
              games);
      Stream<String> results = Stream.of("british-victory", "draw", "german-victory");
      text.append(row(String.join(", ", ships), results.map(r -> share(tally, r)).toList()));
    }
    return text.toString();
  }

  private static List<String> doctrines(Setup setup, String side) {
    return setup.scenario().game().commanders(side).stream().map(Commander::name).toList();
  }

  private static Tally run(Setup setup, int games) {
    Tally tally = Simulation.of(setup).run(games);
    if (tally.failed() > 0) {
      throw new IllegalStateException("Some games failed: " + tally.failures());
    }
    return tally;
  }

  private static String table(
      String title,
      List<String> columns,
      Map<String, List<Tally>> rows,
      Function<Tally, String> cell) {
    StringBuilder text = new StringBuilder(heading(title, columns));
    rows.forEach((name, tallies) -> text.append(row(name, tallies.stream().map(cell).toList())));
    return text.append('\n').toString();
  }

  private static String heading(String title, List<String> columns) {
    return row(title, columns) + "|---|" + "--:|".repeat(columns.size()) + "\n";
  }

  private static String row(String name, List<String> cells) {
    return "| " + name + " | " + String.join(" | ", cells) + " |\n";
  }

  private static Estimate figure(Tally tally, String name) {
    return Objects.requireNonNull(tally.means().get(name), name);
  }

  private static String count(Tally tally, String name) {
    return String.format(
        Locale.ROOT, "%,.0f", figure(tally, name).value() * (double) tally.games());
  }

  private static String mean(Tally tally, String name) {
    Estimate mean = figure(tally, name);
    return String.format(Locale.ROOT, "%.1f (%.1f-%.1f)", mean.value(), mean.low(), mean.high());
  }

  private static String share(Tally tally, String result) {
    Estimate share = tally.share(result);
    return String.format(
        Locale.ROOT,
        "%.1f%% (%.1f-%.1f)",
        100 * share.value(),
        100 * share.low(),
        100 * share.high());
  }
}
