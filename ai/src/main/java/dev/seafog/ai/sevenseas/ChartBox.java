package dev.seafog.ai.sevenseas;

import com.google.common.collect.Lists;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.sevenseas.AxisSetUp.Deployment;
import dev.seafog.ai.sevenseas.AxisSetUp.Hangars;
import dev.seafog.ai.sevenseas.Landings.Target;
import dev.seafog.ai.sevenseas.Navigation.Leg;
import dev.seafog.ai.sevenseas.OrderOfBattle.AxisFleet;
import dev.seafog.ai.sevenseas.OrderOfBattle.Kind;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** The box on a chart: positions are tracked, and our quick rules answer. */
final class ChartBox implements Box {
  private final Progress now;
  private final Theatre theatre;
  private final SevenSeasScenario scenario;
  private final HexChart chart;
  private final Step step;
  private final AlliedMoves allies;
  private final AirWar air;
  private final Battles battles;

  ChartBox(Progress now, Theatre theatre, Step step) {
    this.now = now;
    this.theatre = theatre;
    this.scenario = theatre.scenario;
    this.chart = theatre.chart;
    this.step = step;
    this.allies = new AlliedMoves(theatre, now, step);
    this.air = new AirWar(theatre, step);
    this.battles = new Battles(theatre, step);
  }

  @Override
  public Calendar calendar() {
    return scenario.calendar();
  }

  @Override
  public Set<Options.Option> options() {
    return theatre.options;
  }

  @Override
  public void setUpAllies() {
    allies.setUp();
  }

  @Override
  public void setUpAxis(Deployment plan, Function<Hangars, Map<String, Planes>> share) {
    for (Fleet fleet : Fleet.MAIN) {
      AxisFleet force = fleet == Fleet.JAPANESE ? scenario.japanese() : scenario.european();
      Hangars hangars = OrderOfBattle.hangars(force.ships(), force.planes());
      Map<String, Planes> loads = hangars.carriers().isEmpty() ? Map.of() : share.apply(hangars);
      theatre.put(
          Force.axis(fleet, chart.hex(plan.start(fleet)), Vessel.all(force.ships(), loads)));
    }
  }

  @Override
  public void redeploy(Options.Ocean ocean) {
    allies.redeploy(ocean);
  }

  @Override
  public List<Sabotage.Ship> shipsIn(String harbour) {
    return theatre.alliesIn(chart.hex(harbour)).stream()
        .flatMap(force -> force.ships().stream())
        .map(vessel -> new Sabotage.Ship(vessel.name(), vessel.ship().points()))
        .toList();
  }

  @Override
  public void torpedo(List<String> ships) {
    Damage damage = new Damage(theatre, theatre.allies());
    ships.forEach(damage::on);
    damage.apply(step);
  }

  @Override
  public boolean isAtSea(Fleet fleet) {
    return theatre.find(fleet).isPresent();
  }

  @Override
  public void detachVichy() {
    theatre
        .find(Fleet.EUROPEAN)
        .ifPresent(
            fleet -> {
              Predicate<Vessel> vichy = ship -> scenario.vichy().ships().contains(ship.name());
              theatre.put(fleet.with(fleet.ships().stream().filter(vichy.negate()).toList()));
              theatre.put(
                  Force.axis(
                      Fleet.VICHY, fleet.hex(), fleet.ships().stream().filter(vichy).toList()));
            });
  }

  @Override
  public void withdrawVichy() {
    theatre.put(theatre.fleet(Fleet.VICHY).with(List.of()));
  }

  @Override
  public boolean isRefineryDestroyed() {
    return theatre.isDestroyed(Target.REFINERY);
  }

  @Override
  public Navigation.Voyage voyage(Leg leg) {
    Deployment plan = now.deployment().orElseThrow();
    String origin =
        leg.endsAtCanal()
            ? Leg.of(leg.fleet(), plan.objective(), 1).destination()
            : plan.start(leg.fleet());
    return new Navigation.Voyage(
        leg,
        now.turn(),
        theatre.seas.distance(chart.hex(origin), leg.destination()),
        theatre.seas.distance(theatre.fleet(leg.fleet()).hex(), leg.destination()));
  }

  @Override
  public List<String> sail(Fleet fleet, Navigation.Sailing order) {
    Force force = theatre.fleet(fleet);
    List<Hex> path =
        theatre
            .seas
            .withoutCanal
            .toward(chart.hex(order.destination()))
            .path(force.hex(), order.hexes());
    theatre.put(force.along(path));
    return Lists.transform(path, Hex::name);
  }

  @Override
  public List<String> hasten(Navigation.Errand errand) {
    return sail(
        Fleet.VICHY, new Navigation.Sailing(errand.destination(), scenario.vichy().speed()));
  }

  @Override
  public boolean isAt(Fleet fleet, String place) {
    return theatre.fleet(fleet).hex().equals(chart.hex(place));
  }

  @Override
  public Progress.Phase moveAllies() {
    allies.move();
    return Progress.Phase.AIR;
  }

  @Override
  public List<String> search() {
    return calendar().isNight(now.turn()) ? List.of() : air.search();
  }

  @Override
  public AirStrikes.Sky sky(String airGroup) {
    return air.sky(airGroup, calendar().light(now.turn()));
  }

  @Override
  public void fly(Map<String, AirStrikes.Strike> strikes) {
    if (calendar().isNight(now.turn())) {
      theatre.rearming = Set.of();
    } else {
      air.fly(strikes);
    }
  }

  @Override
  public boolean meetsAlliedShips(Fleet fleet) {
    return !theatre.alliesIn(theatre.fleet(fleet).hex()).isEmpty();
  }

  @Override
  public void fightAtSea(Fleet fleet) {
    battles.atSea(theatre.fleet(fleet));
  }

  @Override
  public List<Landings.Transport> transports(Fleet fleet) {
    return theatre.fleet(fleet).ships().stream()
        .filter(vessel -> vessel.is(Kind.TRANSPORT))
        .map(vessel -> new Landings.Transport(vessel.name(), vessel.troops()))
        .toList();
  }

  @Override
  public void bombard(Fleet fleet, Target target) {
    battles.bombard(theatre.fleet(fleet), target);
  }

  @Override
  public void land(Leg leg, List<String> from) {
    battles.land(theatre.fleet(leg.fleet()), from);
  }

  @Override
  public boolean isCaptured(String place) {
    return theatre.baseIn(chart.hex(place)).orElseThrow().captured();
  }

  @Override
  public List<String> beachheads() {
    return theatre.bases().stream()
        .filter(base -> base.invaders() > 0 && !base.captured())
        .map(Base::place)
        .toList();
  }

  @Override
  public void fightAshore(String place) {
    battles.ashore(theatre.baseIn(chart.hex(place)).orElseThrow());
  }

  @Override
  public void submarineAttack() {
    battles.submarine();
  }

  @Override
  public void addUpPoints() {
    // They were added up as they were scored.
  }
}
