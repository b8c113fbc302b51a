package dev.seafog.ai.jutland.quick;

import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.flow.Scoring;
import dev.seafog.ai.jutland.state.HitRecord;
import dev.seafog.ai.jutland.state.Ship;
import dev.seafog.ai.jutland.state.ShipType;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.tables.jutland.JutlandTables;
import java.util.List;

/** What an attack does to a ship (Q5, Q8), and the points if she sinks (J1). */
final class Damage {
  /**
   * Who attacks.
   *
   * @param id the force's label; empty if the victim cannot know it
   * @param squadron the squadron that fires; empty for a submarine
   */
  record Attacker(String rule, String id, String squadron, Weapon weapon) {
    String name() {
      return squadron.isEmpty() ? "A submarine" : squadron;
    }

    Facts facts() {
      return Facts.NONE.with("squadron", squadron).with("weapon", weapon);
    }
  }

  /** What it attacks with. */
  enum Weapon {
    GUNS,
    TORPEDOES
  }

  private Damage() {}

  /** Has dice choose one of some ships, damages her and reports it. */
  static HitRecord hit(
      Attacker by,
      int points,
      Side owner,
      List<Ship> targets,
      HitRecord before,
      JutlandTables tables,
      Step step) {
    Ship ship = step.dice().about(by.name(), dice -> dice.pick("target", targets));
    boolean blowsUp =
        ship.flash()
            && points < before.protection(ship)
            && step.dice().about(ship.name(), tables.magazine());
    HitRecord after = before.hit(ship, blowsUp ? ship.protection() : points);
    boolean cripples = after.isCrippled(ship) && !before.isCrippled(ship) && after.isAfloat(ship);
    String she = ship.type() == ShipType.DESTROYERS ? "it" : "she";
    step.report(
        by.rule(),
        () ->
            new Payload.Attacked(
                by.id(), ship.name(), points, by.facts().with("cripples", cripples)),
        () ->
            "%s %s %s for %d damage%s."
                .formatted(
                    by.name(),
                    by.weapon() == Weapon.GUNS ? "hits" : "torpedoes",
                    ship,
                    points,
                    cripples ? ", and " + she + " is crippled" : ""));
    if (after.isAfloat(ship)) {
      return after;
    }
    step.report(
        by.rule(),
        () -> new Payload.Lost(owner.toString(), ship.name(), Facts.NONE.with("blows-up", blowsUp)),
        () -> ship + (blowsUp ? " blows up." : " sinks."));
    if (!ship.type().isCapital()) {
      return after;
    }
    Scoring.sunk(owner, ship.name(), ship.broadside(), step);
    return after.withScore(after.score().sunk(owner, ship.broadside()));
  }
}
