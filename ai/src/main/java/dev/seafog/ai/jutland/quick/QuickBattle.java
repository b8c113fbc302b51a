package dev.seafog.ai.jutland.quick;

import dev.seafog.ai.jutland.Engagement;
import dev.seafog.ai.jutland.Jutland;
import dev.seafog.ai.jutland.JutlandScenario;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Stance;
import dev.seafog.ai.jutland.flow.BattleSequence;
import dev.seafog.ai.jutland.flow.Counters;
import dev.seafog.ai.jutland.state.Battle;
import dev.seafog.ai.jutland.state.HitRecord;
import dev.seafog.ai.jutland.state.Ship;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.dice.Dice;
import dev.seafog.tables.jutland.JutlandTables;
import dev.seafog.tables.jutland.Weather;
import java.util.List;
import java.util.Set;

/** Our quick rules for a battle (Q6 to Q9): two lines, one range, and rounds of ten minutes. */
public final class QuickBattle implements BattleSequence.Tactics {
  private static final int OPENING_RUN = 5;
  private static final int NEAREST = 4;
  private static final int TORPEDO_RANGE = 6;
  private static final int NIGHTFALL = 24;

  private final JutlandScenario scenario;
  private final JutlandTables tables;

  public QuickBattle(JutlandScenario scenario) {
    this.scenario = scenario;
    this.tables = scenario.tables();
  }

  /** Q6: the screens meet at the limit of visibility, and the lines run on toward each other. */
  @Override
  public Battle open(Set<String> ships, Weather weather, HitRecord hits, Step step) {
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
        () -> new Payload.Noted("battle-opens", List.of(), Counters.facts(range, visibility)),
        () ->
            "The screens sight each other at %s, and the lines come into action at %s."
                .formatted(Battle.yards(visibility), Battle.yards(range)));
    return new Battle(ships, 0, range, visibility, Stance.HOLD, Stance.HOLD, hits, false);
  }

  /** Fights a round: both sides choose, both fire, then the range and the light change. */
  @Override
  public Battle round(Battle battle, Step step) {
    BattleLine british = BattleLine.of(scenario, Side.BRITISH, battle.ships(), battle.hits());
    BattleLine german = BattleLine.of(scenario, Side.GERMAN, battle.ships(), battle.hits());
    Stance britishStance = choose(battle, british, german, step);
    Stance germanStance = choose(battle, german, british, step);
    int round = battle.round() + 1;
    step.report(
        "Q7",
        () ->
            new Payload.Noted(
                "round",
                List.of(),
                Facts.NONE
                    .with("round", round)
                    .with("range", battle.range())
                    .with("british", britishStance)
                    .with("german", germanStance)),
        () ->
            "Round %d, at %s: the British %s and the Germans %s."
                .formatted(
                    round, Battle.yards(battle.range()), verb(britishStance), verb(germanStance)));
    HitRecord hits = fire(battle, british, german, battle.hits(), step);
    hits = fire(battle, german, british, hits, step);

    int range = battle.range();
    int visibility = battle.visibility();
    boolean over = british.isSunk(hits) || german.isSunk(hits);
    if (over) {
      step.report(
          "Q9",
          () -> new Payload.Noted("side-sunk", List.of(), Facts.NONE),
          () -> "No opposing ships are left afloat, and the battle ends.");
    } else {
      int edge = british.strength(battle.hits()).speed() - german.strength(battle.hits()).speed();
      int opened =
          opening(Side.BRITISH, britishStance, germanStance, edge, step.dice())
              + opening(Side.GERMAN, germanStance, britishStance, -edge, step.dice());
      range = Math.max(Math.min(NEAREST, range), range + opened);
      visibility += tables.light().roll(step.dice());
      over = range > visibility || round == NIGHTFALL;
      reportRange(range, visibility, over, step);
    }
    return new Battle(
        battle.ships(), round, range, visibility, britishStance, germanStance, hits, over);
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
                own.strength(battle.hits()),
                enemy.strength(battle.hits()),
                battle.stance(own.side())));
    if (!step.isPlayer(side)) {
      step.reportTo(
          side,
          "Q7",
          () -> new Payload.Changed("", "stance", stance.toString(), Facts.NONE.with("side", side)),
          () -> "The " + own.side().title() + " order is to " + verb(stance) + ".");
    }
    return stance;
  }

  private static String verb(Stance stance) {
    return stance.toString().replace('-', ' ');
  }

  /** Q7: returns what one line's stance adds to the range, given its edge in speed. */
  private int opening(Side side, Stance own, Stance enemy, int knots, Dice dice) {
    return switch (own) {
      case HOLD -> 0;
      case CLOSE -> -2;
      case BREAK_OFF ->
          2
              + dice.about(side.title(), tables.smoke())
              + (enemy == Stance.CLOSE ? Math.max(-2, Math.min(2, knots / 2)) : 0);
    };
  }

  private static void reportRange(int range, int visibility, boolean over, Step step) {
    step.report(
        "Q9",
        () ->
            new Payload.Noted(
                !over ? "range" : range > visibility ? "contact-lost" : "nightfall",
                List.of(),
                Counters.facts(range, visibility)),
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
  private HitRecord fire(
      Battle battle, BattleLine own, BattleLine enemy, HitRecord before, Step step) {
    List<Ship> lightTargets =
        enemy.light().isEmpty() && battle.range() <= TORPEDO_RANGE
            ? enemy.capital()
            : enemy.light();
    HitRecord hits = before;
    for (BattleLine.Division squadron : own.squadrons()) {
      for (boolean capital : new boolean[] {true, false}) {
        int fire = 0;
        for (Ship ship : squadron.ships()) {
          if (ship.type().isCapital() == capital && battle.range() <= ship.type().reach()) {
            fire += battle.hits().fire(ship);
          }
        }
        if (fire > 0) {
          List<Ship> targets = capital ? enemy.mainBody() : lightTargets;
          hits = salvo(squadron, fire, battle.range(), enemy.side(), targets, hits, step);
        }
      }
    }
    return hits;
  }

  private HitRecord salvo(
      BattleLine.Division squadron,
      int fire,
      int range,
      Side enemy,
      List<Ship> targets,
      HitRecord hits,
      Step step) {
    List<Ship> afloat = targets.stream().filter(hits::isAfloat).toList();
    if (afloat.isEmpty()) {
      return hits;
    }
    int modifier = squadron.gunnery() + rangeModifier(range);
    int damage = fire * step.dice().about(squadron.name(), tables.gunnery().modified(modifier));
    Damage.Attacker by =
        new Damage.Attacker("Q8", squadron.force(), squadron.name(), Damage.Weapon.GUNS);
    if (damage == 0) {
      step.report(
          "Q8",
          () -> new Payload.Attacked(by.id(), "", 0, by.facts()),
          () -> by.name() + " misses.");
      return hits;
    }
    return Damage.hit(by, damage, enemy, afloat, hits, tables, step);
  }

  private static int rangeModifier(int range) {
    return range <= 8 ? 2 : range <= 14 ? 0 : -2;
  }
}
