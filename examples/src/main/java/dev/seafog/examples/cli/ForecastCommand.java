package dev.seafog.examples.cli;

import dev.seafog.ai.TomlFiles;
import dev.seafog.ai.gwas.GwasScenario;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Movement;
import dev.seafog.ai.gwas.Mover;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Scenario;
import dev.seafog.ai.play.View;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.odds.Distribution;
import dev.seafog.examples.bars.Bar;
import dev.seafog.examples.bars.Bars;
import dev.seafog.examples.bars.OddsReport;
import dev.seafog.examples.io.Catalogue;
import dev.seafog.examples.io.Output;
import dev.seafog.examples.io.UserFiles;
import dev.seafog.examples.svg.ChartPicture;
import dev.seafog.examples.terminal.Console;
import dev.seafog.examples.terminal.TextBars;
import dev.seafog.tables.gwas.GwasTables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Gives the exact odds of where an intercepting fleet will be (Great War at Sea).")
final class ForecastCommand implements Runnable {
  private final Console console;

  @Option(
      names = "--chart",
      paramLabel = "F",
      description = "A chart file; by default, the scenario's chart.")
  private Optional<Path> chartFile = Optional.empty();

  @Option(
      names = "--scenario",
      paramLabel = "F",
      description = "A scenario whose tables, and chart, to use.")
  private Optional<String> scenarioName = Optional.empty();

  @Option(names = "--from", required = true, paramLabel = "HEX", description = "Where it is.")
  private String from = "";

  @Option(
      names = "--toward",
      required = true,
      paramLabel = "HEX",
      description = "The hex, place or region that it wants.")
  private String toward = "";

  @Option(
      names = "--speed",
      required = true,
      paramLabel = "N",
      description = "Its allowance, in zones a turn.")
  private int speed;

  @Option(
      names = "--turns",
      required = true,
      paramLabel = "N",
      description = "How far ahead to look.")
  private int turns;

  @Option(names = "--airship", description = "It is an airship.")
  private boolean airship;

  @Option(names = "--tsv", description = "Prints only lines of hex<TAB>n/d.")
  private boolean tsv;

  @Option(names = "--arrival", description = "Gives only the chance that it has arrived, by turn.")
  private boolean arrival;

  @Option(names = "--svg", paramLabel = "F", description = "Also draws a heat map in this file.")
  private Optional<Path> svg = Optional.empty();

  ForecastCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    Optional<Scenario> scenario = scenarioName.map(Catalogue::scenario);
    HexChart chart = chart(scenario);
    Hex start = chart.hex(from);
    List<Hex> targets = chart.hexesOf(toward);
    Require.range("--turns", turns, 0, 1000);
    Require.range("--speed", speed, 0, Mover.MAX_ALLOWANCE);
    Require.that(airship || chart.isSea(start), "--from %s is land.", start);
    Require.that(
        airship || targets.stream().anyMatch(chart::isSea), "--toward %s is land.", toward);
    if (!airship && chart.bySea().toward(targets).distance(start).isEmpty()) {
      console.warn(
          "There is no way by sea from " + start + " to " + toward + ", so the fleet stays (G12).");
    }
    GwasTables tables =
        scenario
            .filter(GwasScenario.class::isInstance)
            .map(s -> ((GwasScenario) s).tables())
            .orElse(GwasTables.DEFAULTS);
    Intent intent = Intent.zone(toward);
    Mover mover = airship ? Mover.airship("", speed, intent) : Mover.fleet("", speed, intent);
    List<Distribution<Hex>> forecast = new Movement(tables).on(chart, mover).forecast(start, turns);

    Distribution<Hex> end =
        forecast.get(turns).sorted(Comparator.comparingInt(Hex::column).thenComparingInt(Hex::row));
    String title =
        "%s from %s toward %s at speed %d, after %s"
            .formatted(
                airship ? "An airship" : "A fleet",
                start,
                toward,
                speed,
                turns + (turns == 1 ? " turn" : " turns"));
    svg.ifPresent(file -> Output.PICTURE.write(file, heatMap(chart, title, end, start)));
    if (!arrival) {
      if (tsv) {
        new OddsReport(end).tsv().forEach(console::line);
        return;
      }
      TextBars.draw(
          console,
          new OddsReport(end.sorted(Comparator.comparing(end::chance).reversed())).bars(title));
      console.line("");
    }
    showArrival(forecast, targets);
  }

  private HexChart chart(Optional<Scenario> scenario) {
    Chart chart =
        chartFile
            .map(file -> UserFiles.parse(file, TomlFiles::chart))
            .or(() -> scenario.flatMap(s -> s.game().chart()))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "Give a chart with --chart, or a scenario with --scenario."));
    if (chart instanceof HexChart hexes) {
      return hexes;
    }
    throw new BadInputException(
        "A forecast needs a chart of hexes, and " + chart.name() + " has areas.");
  }

  /** A unit stays once it arrives, so the chance of being there is the chance of having arrived. */
  private void showArrival(List<Distribution<Hex>> forecast, List<Hex> targets) {
    List<Bar> bars = new ArrayList<>();
    for (int turn = 1; turn <= turns; turn++) {
      BigFraction chance = forecast.get(turn).chanceThat(targets::contains);
      if (!tsv) {
        bars.add(Bar.exact("turn " + turn, chance));
      } else if (chance.signum() > 0) {
        console.line(turn + "\t" + Distribution.format(chance));
      }
    }
    if (!tsv) {
      TextBars.draw(console, new Bars("The chance that it has reached " + toward, bars, List.of()));
      svg.ifPresent(file -> console.line("Wrote " + file));
    }
  }

  private static String heatMap(HexChart chart, String title, Distribution<Hex> odds, Hex start) {
    List<Counter> marks =
        List.of(
            new Counter("start", Counter.Symbol.FLEET, "", "Start", start.name(), "", List.of()));
    return ChartPicture.of(chart)
        .with(new View(0, "", marks, Map.of()), List.of("start"))
        .with(Overlay.of(title, odds))
        .toSvg();
  }
}
