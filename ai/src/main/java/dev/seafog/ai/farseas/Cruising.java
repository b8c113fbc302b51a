package dev.seafog.ai.farseas;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.doctrine.Priorities;
import dev.seafog.ai.farseas.Germans.Homeward;
import dev.seafog.ai.farseas.Germans.Opportunity;
import dev.seafog.ai.farseas.Germans.Passage;
import dev.seafog.ai.farseas.Germans.Waters;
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
final class Cruising {
  /** The most trade that a group gives up to stay clear of hunters. */
  private static final double GREATEST_FEAR = 5;

  /**
   * The turns before the end at which a group that can still get home starts to make sure of it.
   */
  private static final int VOYAGE_HOME = 3;

  /** Draws the first area evenly, and after that sails to the best of those nearby (R1, R2). */
  static final Doctrine<Passage, Integer> SAILING = Cruising::sail;

  private Cruising() {}

  /** Returns the doctrine, which follows the printed one on these tables in all else. */
  static Commander commander(FarSeasTables tables) {
    PrintedGermans printed = new PrintedGermans(tables);
    return printed
        .commander()
        .renamed("cruising", "Ours: groups sail from area to area, weighing trade against hunters.")
        .with(Germans.PLACEMENT, SAILING)
        .with(
            Germans.ACTION,
            (chance, dice) -> prudent(printed.action().decide(chance, dice), chance, dice))
        .with(Germans.GO_HOME, Cruising::goesHome);
  }

  private static int sail(Passage passage, Dice dice) {
    List<Waters> open =
        passage.nearby().stream().filter(w -> passage.areas().contains(w.area())).toList();
    if (open.isEmpty()) {
      dice.because("R1", () -> "Every area is as likely as the next.");
      return dice.about(passage.group(), d -> d.pick("area", passage.areas()));
    }
    int turnsLeft = passage.turnsLeft().orElse(Integer.MAX_VALUE);
    Priorities<Waters> priorities =
        Priorities.<Waters>under("R2", waters -> "area " + waters.area())
            .prefer(
                "in time for the run home",
                waters -> turnsLeft <= VOYAGE_HOME && waters.movesHome() <= turnsLeft)
            .most("the most trade for the risk", waters -> worth(waters, passage.strength()))
            .least("the fewest hunters", Waters::hunters);
    return dice.about(passage.group(), d -> priorities.choose(open, d).orElseThrow()).area();
  }

  private static double worth(Waters waters, int strength) {
    double fear = Math.min(GREATEST_FEAR, (double) waters.hunters() / strength);
    return waters.trade() + Math.min(1, waters.stations()) - 2 * waters.rivals() - fear;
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
