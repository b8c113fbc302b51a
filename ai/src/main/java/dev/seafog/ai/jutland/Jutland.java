package dev.seafog.ai.jutland;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.jutland.chart.LegalOrders;
import dev.seafog.ai.jutland.chart.OrdersSheet;
import dev.seafog.ai.jutland.chart.SetUpSheet;
import dev.seafog.ai.jutland.doctrines.Doctrines;
import dev.seafog.ai.jutland.state.Battle;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.prompt.Asker;
import dev.seafog.ai.prompt.Question;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.Optional;

/**
 * Jutland's decisions, for a {@link Commander} to fill, and its named procedures. Stateless.
 *
 * <p>{@link Score}, {@link Steam}, {@link Announcement} and {@link Marks} carry out the variants'
 * rules by themselves, with no game.
 */
public final class Jutland {
  /** A side's orders for a turn on the chart. */
  public static final Decision<Plot, Orders> ORDERS =
      Decision.<Plot, Orders>unless("orders", LegalOrders::objection)
          .onSheet(plot -> Orders.CARRY_ON, OrdersSheet::of);

  /** What a side does in a round of battle (Q7). */
  public static final Decision<Engagement, Stance> STANCE =
      Decision.<Engagement, Stance>unless("stance", (engagement, stance) -> Optional.empty())
          .askedBy(Jutland::askStance);

  /** The names of the ships that the British take into a battle (J12). */
  public static final Decision<Muster, List<String>> FORCE =
      Decision.<Muster, List<String>>unless("force", LegalOrders::objection)
          .onSheet(Muster::usual, SetUpSheet::of);

  /**
   * A plain way to fight. It weighs each line as its fire times its protection, closes when it has
   * the greater, and breaks off when it has under two thirds of the enemy's.
   */
  public static final Doctrine<Engagement, Stance> STEADY = Jutland::steady;

  /** Fights by {@link #STEADY}, takes the usual force and never sails: a base for your own. */
  public static final Commander IN_PORT =
      Commander.named("in-port", "Never sails.")
          .with(ORDERS, (plot, dice) -> Orders.CARRY_ON)
          .with(STANCE, STEADY)
          .with(FORCE, (muster, dice) -> muster.usual());

  private Jutland() {}

  /**
   * Returns a bundled doctrine, such as {@code hunter} or {@code raider}, for a host's own board.
   *
   * @throws dev.seafog.core.BadInputException if the side has none of that name
   */
  public static Commander commander(Theatre theatre, Side side, String doctrine) {
    List<Commander> all = new Doctrines(Optional.empty(), theatre).of(side);
    return Words.choose("doctrine", doctrine, all, Commander::name);
  }

  /** Returns the procedure {@code jutland/victory}. */
  public static List<Procedure> procedures() {
    return List.of(
        new Procedure(
            "jutland/victory",
            "The level of victory for a score, and what it means for the war (J4, J5).",
            List.of(
                new Procedure.Setting("german", "14", "the German points"),
                new Procedure.Setting("british", "8", "the British points")),
            values -> {
              int british = values.number("british", 0, Score.MOST);
              Victory victory =
                  new Score(british, values.number("german", 0, Score.MOST)).victory();
              return dice -> {
                dice.because("J5", victory::meaning);
                return victory;
              };
            }));
  }

  private static Stance askStance(Engagement battle, Asker asker) {
    String text =
        "The range is %s and visibility %s.\n  Your line: %s.\n  The enemy's: %s.\nWhat do you do?"
            .formatted(
                Battle.yards(battle.range()),
                Battle.yards(battle.visibility()),
                battle.own(),
                battle.enemy());
    return asker.ask(Question.choice(text, List.of(Stance.values())).usually(battle.last()));
  }

  private static Stance steady(Engagement battle, Dice dice) {
    long own = (long) battle.own().fire() * battle.own().protection();
    long enemy = (long) battle.enemy().fire() * battle.enemy().protection();
    dice.because("Q7", () -> "Fire times protection is " + own + " against " + enemy + ".");
    if (3 * own < 2 * enemy) {
      return Stance.BREAK_OFF;
    }
    return own > enemy ? Stance.CLOSE : Stance.HOLD;
  }
}
