package dev.seafog.ai.farseas.doctrines;

import static dev.seafog.core.Immutables.where;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.doctrine.Priorities;
import dev.seafog.ai.farseas.AreaReport;
import dev.seafog.ai.farseas.Germans;
import dev.seafog.ai.farseas.Germans.Homeward;
import dev.seafog.ai.farseas.Germans.Opportunity;
import dev.seafog.ai.farseas.Germans.Passage;
import dev.seafog.ai.farseas.PrintedGermans;
import dev.seafog.ai.play.Commander;
import dev.seafog.core.dice.Dice;
import dev.seafog.tables.farseas.Action;
import dev.seafog.tables.farseas.FarSeasTables;
import java.util.List;

/**
 * Our own German doctrine, {@code cruising}: groups start by an even draw over all the areas, and
 * then sail between neighbours, weighing trade against the hunters that they know of. It is the
 * printed commander with three decisions replaced. Stateless; threads may share it.
 */
public final class Cruising {
  /** The most trade that a group gives up to stay clear of hunters. */
  private static final double GREATEST_FEAR = 5;

  /**
   * The turns before the end at which a group that can still get home starts to make sure of it.
   */
  private static final int VOYAGE_HOME = 3;

  /** Draws the first area evenly, and after that sails to the best of those nearby (R1, R2). */
  public static final Doctrine<Passage, Integer> SAILING = Cruising::sail;

  private Cruising() {}

  /** Returns the doctrine, which follows the printed one on these tables in all else. */
  public static Commander commander(FarSeasTables tables) {
    PrintedGermans printed = new PrintedGermans(tables);
    return printed
        .commander()
        .renamed("cruising", "Ours: groups sail from area to area, weighing trade against hunters.")
        .with(Germans.PLACEMENT, SAILING)
        .with(
            Germans.ACTION,
            (chance, dice) -> prudent(printed.action().decide(chance, dice), chance, dice))
        .with(Germans.GO_HOME, Cruising::goesHome)
        .rollingOn(tables, FarSeasTables.DEFAULTS);
  }

  private static int sail(Passage passage, Dice dice) {
    List<AreaReport> open = where(passage.nearby(), near -> passage.areas().contains(near.area()));
    if (open.isEmpty()) {
      dice.because("R1", () -> "Every area is as likely as the next.");
      return dice.about(passage.group(), d -> d.pick("area", passage.areas()));
    }
    int turnsLeft = passage.turnsLeft().orElse(Integer.MAX_VALUE);
    Priorities<AreaReport> priorities =
        Priorities.<AreaReport>under("R2", report -> "area " + report.area())
            .prefer(
                "in time for the run home",
                report -> turnsLeft <= VOYAGE_HOME && report.movesHome() <= turnsLeft)
            .most("the most trade for the risk", report -> worth(report, passage.strength()))
            .least("the fewest hunters", AreaReport::allies);
    return dice.about(passage.group(), d -> priorities.choose(open, d).orElseThrow()).area();
  }

  private static double worth(AreaReport report, int strength) {
    double fear = Math.min(GREATEST_FEAR, (double) report.allies() / strength);
    return report.trade() + Math.min(1, report.stations()) - 2 * report.groups() - fear;
  }

  /** R3: never attacks a force as strong as itself. */
  private static Action prudent(Action rolled, Opportunity chance, Dice dice) {
    boolean mayCapture = chance.escort() < chance.strength();
    boolean mayRaid = chance.stations() > 0 && chance.guard() < chance.strength();
    if (rolled == Action.HIDE || (rolled == Action.RAID ? mayRaid : mayCapture)) {
      return rolled;
    }
    dice.because("R3", () -> "That would mean attacking a force at least as strong.");
    return mayCapture ? Action.CAPTURE : mayRaid ? Action.RAID : Action.HIDE;
  }

  /** R4: stays out until the last two turns. */
  private static boolean goesHome(Homeward homeward, Dice dice) {
    boolean late = homeward.turnsLeft().orElse(0) <= 1;
    dice.because(
        "R4", () -> late ? "The cruise is nearly over." : "There is time for more prizes.");
    return late;
  }
}
