package dev.seafog.ai.jutland;

import dev.seafog.ai.play.Step;
import dev.seafog.core.dice.Dice;
import dev.seafog.tables.jutland.JutlandTables;
import dev.seafog.tables.jutland.Weather;
import java.util.List;
import java.util.Set;

/** Our quick rules for a battle (Q6 to Q9): two lines, one range, and rounds of ten minutes. */
final class QuickBattle {
  private static final int OPENING_RUN = 5;
  private static final int NEAREST = 4;
  private static final int TORPEDO_RANGE = 6;
  private static final int NIGHTFALL = 24;

  private final JutlandScenario scenario;
  private final JutlandTables tables;

  QuickBattle(JutlandScenario scenario) {
    this.scenario = scenario;
    this.tables = scenario.tables();
  }

  /** Q6: the screens meet at the limit of visibility, and the lines run on toward each other. */
  Battle open(Set<String> ships, Weather weather, Ledger ledger, Step step) {
    int modifier =
        switch (weather) {
          case CLEAR -> 0;
          case HAZY -> -1;
          case POOR -> -2;
        };
    int visibility = tables.visibility().roll(step.dice(), modifier);
    int range = Math.max(Math.min(NEAREST, visibility), visibility - OPENING_RUN);
    step.report(
        "Q6",
        () ->
            "The screens sight each other at %s, and the lines come into action at %s."
                .formatted(Battle.yards(visibility), Battle.yards(range)));
    return new Battle(ships, 0, range, visibility, Stance.HOLD, Stance.HOLD, ledger, false);
  }

  /** Fights a round: both sides choose, both fire, then the range and the light change. */
  Battle round(Battle battle, Step step) {
    BattleLine british = BattleLine.of(scenario, Side.BRITISH, battle.ships(), battle.ledger());
    BattleLine german = BattleLine.of(scenario, Side.GERMAN, battle.ships(), battle.ledger());
    Stance britishStance = choose(battle, british, german, step);
    Stance germanStance = choose(battle, german, british, step);
    int round = battle.round() + 1;
    step.report(
        "Q7",
        () ->
            "Round %d, at %s: the British %s and the Germans %s."
                .formatted(
                    round, Battle.yards(battle.range()), verb(britishStance), verb(germanStance)));
    Ledger ledger = fire(battle, british, german, battle.ledger(), step);
    ledger = fire(battle, german, british, ledger, step);

    int range = battle.range();
    int visibility = battle.visibility();
    boolean over = british.isSunk(ledger) || german.isSunk(ledger);
    if (over) {
      step.report("Q9", () -> "No opposing ships are left afloat, and the battle ends.");
    } else {
      int edge =
          british.strength(battle.ledger()).speed() - german.strength(battle.ledger()).speed();
      int opened =
          opening(britishStance, germanStance, edge, step.dice())
              + opening(germanStance, britishStance, -edge, step.dice());
      range = Math.max(Math.min(NEAREST, range), range + opened);
      visibility += tables.light().roll(step.dice());
      over = range > visibility || round == NIGHTFALL;
      reportRange(range, visibility, over, step);
    }
    return new Battle(
        battle.ships(), round, range, visibility, britishStance, germanStance, ledger, over);
  }

  private static Stance choose(Battle battle, BattleLine own, BattleLine enemy, Step step) {
    String side = own.side().toString();
    Stance stance =
        step.decide(
            side,
            Jutland.STANCE,
            new Engagement(
                battle.range(),
                battle.visibility(),
                own.strength(battle.ledger()),
                enemy.strength(battle.ledger()),
                battle.stance(own.side())));
    if (!step.isPlayer(side)) {
      step.reportTo(
          side, "Q7", () -> "The " + own.side().title() + " order is to " + verb(stance) + ".");
    }
    return stance;
  }

  private static String verb(Stance stance) {
    return stance.toString().replace('-', ' ');
  }

  /** Q7: returns what one line's stance adds to the range, given its edge in speed. */
  private int opening(Stance own, Stance enemy, int knots, Dice dice) {
    return switch (own) {
      case HOLD -> 0;
      case CLOSE -> -2;
      case BREAK_OFF ->
          2
              + tables.smoke().roll(dice)
              + (enemy == Stance.CLOSE ? Math.max(-2, Math.min(2, knots / 2)) : 0);
    };
  }

  private static void reportRange(int range, int visibility, boolean over, Step step) {
    step.report(
        "Q9",
        () ->
            "The range is now %s and visibility %s%s."
                .formatted(
                    Battle.yards(range),
                    Battle.yards(visibility),
                    !over
                        ? ""
                        : range > visibility ? ", so contact is lost" : ", but night falls"));
  }

  /**
   * Q8: each squadron fires as it stood when the round began, its capital and light ships apart.
   */
  private Ledger fire(Battle battle, BattleLine own, BattleLine enemy, Ledger before, Step step) {
    List<Ship> lightTargets =
        enemy.light().isEmpty() && battle.range() <= TORPEDO_RANGE
            ? enemy.capital()
            : enemy.light();
    Ledger ledger = before;
    for (Squadron squadron : own.squadrons()) {
      for (boolean capital : new boolean[] {true, false}) {
        int fire = 0;
        for (Ship ship : squadron.ships()) {
          if (ship.type().isCapital() == capital && battle.range() <= ship.type().reach()) {
            fire += battle.ledger().fire(ship);
          }
        }
        if (fire > 0) {
          List<Ship> targets = capital ? enemy.mainBody() : lightTargets;
          ledger = salvo(squadron, fire, battle.range(), enemy.side(), targets, ledger, step);
        }
      }
    }
    return ledger;
  }

  private Ledger salvo(
      Squadron squadron,
      int fire,
      int range,
      Side enemy,
      List<Ship> targets,
      Ledger ledger,
      Step step) {
    List<Ship> afloat = targets.stream().filter(ledger::isAfloat).toList();
    if (afloat.isEmpty()) {
      return ledger;
    }
    int modifier = squadron.gunnery().orElse(0) + rangeModifier(range);
    int damage = fire * step.dice().about(squadron.name(), tables.gunnery().modified(modifier));
    if (damage == 0) {
      step.report("Q8", () -> squadron.name() + " misses.");
      return ledger;
    }
    Ship target = step.dice().pick("target", afloat);
    return ledger.hit(enemy, target, damage, tables, step, "Q8", squadron.name() + " hits");
  }

  private static int rangeModifier(int range) {
    return range <= 8 ? 2 : range <= 14 ? 0 : -2;
  }
}
