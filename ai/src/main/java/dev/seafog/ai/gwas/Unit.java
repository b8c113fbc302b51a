package dev.seafog.ai.gwas;

import com.google.common.base.CharMatcher;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.gwas.Direction;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A fleet or airship in play.
 *
 * @param spotted whether it shows its generic face (G3)
 * @param shadowing whether it goes along with the fleet that it pursues (G14)
 * @param zones this turn's speed
 * @param legs this turn's directions: one for the whole move, or one a zone at close quarters
 * @param afloat what only a chart keeps track of
 */
record Unit(
    String id,
    String side,
    Craft craft,
    Mission mission,
    int allowance,
    Orders orders,
    boolean spotted,
    boolean shadowing,
    int zones,
    List<Leg> legs,
    Optional<Afloat> afloat) {

  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  /** One direction roll, with the directions that were barred to it. */
  record Leg(Optional<Direction> direction, List<Direction> barred) {}

  static Unit of(
      String id,
      String side,
      Craft craft,
      Mission mission,
      int allowance,
      Intent intent,
      Optional<Afloat> afloat) {
    return new Unit(
        id, side, craft, mission, allowance, Orders.of(intent), false, false, 0, List.of(), afloat);
  }

  /** Returns, for example, "Fleet 3", "Airship L11" or "B2 Battle Cruiser Fleet". */
  String title() {
    return title(id, afloat.map(Afloat::name).orElse(""), craft);
  }

  static String title(String id, String name, Craft craft) {
    if (!name.isEmpty()) {
      return id + " " + name;
    }
    boolean numbered = id.length() == 1 || (id.indexOf(' ') < 0 && DIGIT.matchesAnyOf(id));
    return numbered ? (craft == Craft.FLEET ? "Fleet " : "Airship ") + id : id;
  }

  boolean isFleet() {
    return craft == Craft.FLEET;
  }

  Intent intent() {
    return orders.intent();
  }

  Afloat onChart() {
    return afloat.orElseThrow();
  }

  Hex at() {
    return onChart().at();
  }

  Mover mover() {
    return new Mover(title(), craft, allowance, intent(), orders.pace(), Map.of());
  }

  /** New orders end any shadowing, unless they pursue the same fleet. */
  Unit withOrders(Orders given) {
    return new Unit(
        id,
        side,
        craft,
        mission,
        allowance,
        given,
        spotted,
        shadowing && given.intent().equals(intent()),
        zones,
        legs,
        afloat);
  }

  Unit forgetting(String enemy) {
    boolean minded = intent().isAboutAnEnemy() && intent().target().equals(enemy);
    return minded ? withOrders(Orders.of(afloat.map(Afloat::station).orElse(Intent.UNSAID))) : this;
  }

  Unit withMission(Mission given) {
    return new Unit(
        id, side, craft, given, allowance, orders, spotted, shadowing, zones, legs, afloat);
  }

  Unit withAllowance(int most) {
    return new Unit(
        id, side, craft, mission, most, orders, spotted, shadowing, zones, legs, afloat);
  }

  Unit withSpotted(boolean seen) {
    return new Unit(
        id, side, craft, mission, allowance, orders, seen, shadowing, zones, legs, afloat);
  }

  Unit withShadowing(boolean follows) {
    return new Unit(
        id, side, craft, mission, allowance, orders, spotted, follows, zones, legs, afloat);
  }

  Unit withMove(int speed, List<Leg> directions) {
    return new Unit(
        id,
        side,
        craft,
        mission,
        allowance,
        orders,
        spotted,
        shadowing,
        speed,
        List.copyOf(directions),
        afloat);
  }

  Unit with(Afloat changed) {
    return new Unit(
        id,
        side,
        craft,
        mission,
        allowance,
        orders,
        spotted,
        shadowing,
        zones,
        legs,
        Optional.of(changed));
  }
}
