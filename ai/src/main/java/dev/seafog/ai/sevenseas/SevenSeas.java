package dev.seafog.ai.sevenseas;

import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.sevenseas.AxisSetUp.Deployment;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Rule;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.List;
import java.util.Locale;

/**
 * Seven Seas to Victory: its sides, the published Axis and the named procedures.
 *
 * <p>A host with its own board calls {@link AxisSetUp}, {@link Navigation}, {@link AirStrikes},
 * {@link Landings}, {@link Stances}, {@link Sabotage} and {@link Options} one decision at a time. A
 * whole game follows {@link #PRINTED}, in which any one decision can be replaced:
 *
 * <pre>{@code
 * Commander eager = SevenSeas.PRINTED
 *     .renamed("eager", "Mines the canal at the first chance.")
 *     .with(Sabotage.MINING, (turnsLeft, dice) -> true);
 * }</pre>
 *
 * <p>Stateless.
 */
public final class SevenSeas {
  /** The Axis of the published solitaire rules. */
  public static final Commander PRINTED =
      Commander.named("printed", "Keeps its timetable and strikes carriers first, as published.")
          .with(AxisSetUp.DEPLOYMENT, AxisSetUp.PRINTED_DEPLOYMENT)
          .with(AxisSetUp.AIRCRAFT, AxisSetUp.PRINTED_AIRCRAFT)
          .with(Navigation.SAILING, Navigation.PRINTED_SAILING)
          .with(Navigation.ERRAND, Navigation.PRINTED_ERRAND)
          .with(AirStrikes.STRIKE, AirStrikes.PRINTED_STRIKE)
          .with(Landings.LANDING, Landings.PRINTED_LANDING)
          .with(Stances.AT_SEA, Stances.PRINTED_AT_SEA)
          .with(Stances.ASHORE, Stances.PRINTED_ASHORE)
          .with(Sabotage.HARBOUR, Sabotage.PRINTED_HARBOUR)
          .with(Sabotage.TARGETS, Sabotage.PRINTED_TARGETS)
          .with(Sabotage.MINING, Sabotage.PRINTED_MINING);

  static final String NAME = "seven-seas";

  private SevenSeas() {}

  /** Returns the named procedures, which run the game's own rules on some tables. */
  public static List<Procedure> procedures(SevenSeasTables tables) {
    Options options = new Options(tables);
    Rule<String> warned = dice -> named(options.codebreakers(dice));
    Rule<String> hits =
        d ->
            options.frogmenGetIn(d)
                ? "" + options.frogmenShoot(List.of("a ship"), d).size()
                : "kept-out";
    Rule<String> start = dice -> named(AxisSetUp.PRINTED_DEPLOYMENT.decide(tables, dice));
    return List.of(
        procedure("codebreakers", "Which Allied commands may move a task force (S1).", warned),
        procedure("frogmen", "The frogmen's hits in a harbour with ships in it (S2).", hits),
        procedure(
            "canal-mining", "The turns for which mines close the canal (S3).", options::mineCanal),
        procedure("setup", "Where the Axis fleets start, and the Japanese objective (S5).", start));
  }

  private static Procedure procedure(String name, String description, Rule<?> rule) {
    return Procedure.of(NAME + "/" + name, description, rule);
  }

  private static String named(List<Options.Ocean> oceans) {
    return oceans.isEmpty() ? "neither" : oceans.size() == 2 ? "both" : Words.of(oceans.get(0));
  }

  private static String named(Deployment plan) {
    String all = plan.japaneseStart() + "-" + plan.europeanStart() + "-" + plan.objective();
    return all.toLowerCase(Locale.ROOT);
  }
}
