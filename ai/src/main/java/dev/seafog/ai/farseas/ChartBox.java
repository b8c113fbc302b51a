package dev.seafog.ai.farseas;

import com.google.common.collect.Lists;
import dev.seafog.ai.farseas.Allies.Duties;
import dev.seafog.ai.farseas.Germans.Opportunity;
import dev.seafog.ai.farseas.Germans.Passage;
import dev.seafog.ai.farseas.Germans.Waters;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import dev.seafog.tables.farseas.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The box on a chart: positions are tracked, and our quick rules answer. */
final class ChartBox implements Box<Seas> {
  /** The strength that a German reckons with for each station, while the Allies are in the pile. */
  private static final int FEAR_OF_A_STATION = 2;

  private final World world;
  private final Fighting fighting;
  private final Raiding raiding;
  private final AlliedMoves alliedMoves;
  private final GermanSheets germanSheets;
  private final List<Integer> everywhere;

  ChartBox(World world) {
    this.world = world;
    fighting = new Fighting(world);
    raiding = new Raiding(world, fighting);
    alliedMoves = new AlliedMoves(world);
    germanSheets = new GermanSheets(world);
    everywhere = List.copyOf(Lists.transform(world.chart.areas(), Area::number));
  }

  @Override
  public Seas setUp(Seas s, Step step) {
    step.report(
        s.clock().lead() == Side.ALLIED ? "F1" : "F8",
        () ->
            "The game lasts %s, and more points win. The Allies start with %d. Rules numbered Q are Seafog's own quick rules."
                .formatted(Words.count(world.scenario.turns(), "turn"), s.alliedPoints()));
    List<Raider> raiders = Rules.muster(world.germanShips(), step);
    List<Force> squadrons = new ArrayList<>();
    for (FarSeasScenario.Squadron squadron : world.scenario.squadrons()) {
      int area = world.chart.area(squadron.area()).number();
      squadrons.add(
          new Force(
              "A" + (squadrons.size() + 1),
              squadron.name(),
              List.copyOf(squadron.ships().keySet()),
              area,
              area,
              Duty.SEARCH));
    }
    return s.edit(
            d -> {
              d.raiders =
                  step.isPlayer(Rules.GERMAN)
                      ? raiders.stream().map(this::atItsStart).toList()
                      : raiders;
              d.forces = List.copyOf(squadrons);
              d.pile = shuffled(List.copyOf(world.scenario.pile().keySet()), step);
            })
        .nextPhase();
  }

  private Raider atItsStart(Raider raider) {
    Optional<String> start =
        world.scenario.germans().get(world.germanShips().indexOf(raider.flagship())).area();
    return raider
        .movedTo(start.map(area -> world.chart.area(area).number()).orElse(Germans.HOME_AREA))
        .rested();
  }

  /**
   * Uses dice that ask nobody and leave no rolls in the log, from which the order could be read.
   */
  private static List<String> shuffled(List<String> pile, Step step) {
    return pile.isEmpty()
        ? pile
        : step.secretDice(Rules.ALLIED).lookAhead().draw("", pile, pile.size());
  }

  @Override
  public Seas moveAllies(Seas s, Step step) {
    return alliedMoves.move(s, step);
  }

  @Override
  public Seas moveGermans(Seas s, Step step) {
    return germanSheets.move(s, this, step);
  }

  @Override
  public Seas orderGermans(Seas s, Step step) {
    return germanSheets.order(s, step);
  }

  @Override
  public Seas endTurn(Seas s, Step step) {
    boolean over = s.clock().turn() >= world.scenario.turns() || s.raiders().isEmpty();
    if (over) {
      step.report(
          "Q7",
          () ->
              "%s The Germans have taken %s and wrecked %s."
                  .formatted(
                      s.raiders().isEmpty()
                          ? "No German is left at sea."
                          : "The last turn is over.",
                      Words.count(s.merchants(), "merchant"),
                      Words.count(s.wrecked().size(), "station")));
    }
    return s.edit(
        d -> {
          d.clock = over ? d.clock.stopped() : d.clock.next();
          d.raiders = d.raiders.stream().map(Raider::rested).toList();
          d.moved = Optional.empty();
          d.alarm = Raiding.calmer(d.alarm);
          if (d.clock.lead() == Side.GERMAN) {
            // F10: survivors go back into the pile.
            d.pile =
                shuffled(
                    world.scenario.pile().keySet().stream()
                        .filter(ship -> !s.sunk().contains(ship))
                        .toList(),
                    step);
            d.forces = List.of();
          }
        });
  }

  @Override
  public String nameOf(int area) {
    return world.chart.area(area).toString();
  }

  @Override
  public Passage passage(Seas s, Raider raider) {
    int strength = world.strength(raider.ships());
    if (raider.area() == Raider.NOWHERE) {
      return new Passage(raider.name(), strength, everywhere, List.of(), turnsLeft(s));
    }
    List<Integer> reach = world.germanReach(raider.area());
    return new Passage(
        raider.name(),
        strength,
        s.clock().lead() == Side.ALLIED ? everywhere : reach,
        reach.stream().map(area -> waters(s, raider, area)).toList(),
        turnsLeft(s));
  }

  private Waters waters(Seas s, Raider raider, int area) {
    int stations = stations(s, area);
    int hunters =
        s.clock().lead() == Side.ALLIED
            ? world.strength(s.alliesIn(area, Duty.SEARCH))
            : FEAR_OF_A_STATION * stations;
    boolean barred =
        world.strength(world.guards(s, area, Action.CAPTURE)) >= world.strength(raider.ships());
    int rivals = s.raidersIn(area).size() - (area == raider.area() ? 1 : 0);
    int movesHome = world.chart.distance(area, Germans.HOME_AREA).orElse(Integer.MAX_VALUE);
    return new Waters(
        area, barred ? 0 : world.trade(s, area), stations, hunters, rivals, movesHome);
  }

  @Override
  public Opportunity opportunity(Seas s, Raider raider) {
    return new Opportunity(
        raider.name(),
        stations(s, raider.area()),
        world.strength(raider.ships()),
        world.strength(world.guards(s, raider.area(), Action.CAPTURE)),
        world.strength(world.guards(s, raider.area(), Action.RAID)));
  }

  @Override
  public Optional<Integer> turnsLeft(Seas s) {
    return Optional.of(world.scenario.turns() - s.clock().turn());
  }

  @Override
  public int alliedShips(Seas s, int area) {
    return s.alliesIn(area, Duty.SEARCH).size() + world.convoyEscorts(s, area).size();
  }

  @Override
  public boolean hasConvoy(Seas s, int area) {
    return world.hasConvoy(s, area);
  }

  @Override
  public int stations(Seas s, int area) {
    return world.stations(s, area).size();
  }

  @Override
  public int pile(Seas s) {
    return s.pile().size();
  }

  @Override
  public Seas draw(Seas s, int area, Duties duties, Step step) {
    List<Force> drawn = new ArrayList<>();
    int taken = 0;
    for (Duty duty : Duty.values()) {
      List<String> ships = List.copyOf(s.pile().subList(taken, taken + duty.shipsOf(duties)));
      taken += ships.size();
      if (!ships.isEmpty()) {
        drawn.add(
            new Force(
                "A" + (s.forces().size() + drawn.size() + 1),
                "Allies " + duty.doing(),
                ships,
                area,
                area,
                duty));
      }
    }
    step.report(
        "F11",
        new Payload.Met(Integer.toString(area), s.pile().subList(0, taken)),
        () ->
            drawn.stream()
                .map(f -> Words.capital(f.duty().doing()) + ": " + world.describe(f.ships()) + ".")
                .collect(Collectors.joining(" ")));
    return s.edit(
        d -> {
          d.forces = Seas.joined(d.forces, drawn);
          d.pile = List.copyOf(d.pile.subList(duties.ships(), d.pile.size()));
        });
  }

  @Override
  public Seas search(Seas s, Step step) {
    return fighting.search(s, step);
  }

  @Override
  public Seas fight(Seas s, Step step) {
    return fighting.combat(s, step).nextPhase();
  }

  @Override
  public boolean listsGroups() {
    return false;
  }

  @Override
  public Seas scoreOnConvoy(Seas s, int points) {
    return s.edit(d -> d.germanPoints += points);
  }

  @Override
  public Seas carryOut(Seas s, Raider raider, Action action, Step step) {
    return raiding.carryOut(s, raider, action, step);
  }

  @Override
  public Seas tryForHome(Seas s, Raider raider, Step step) {
    return raiding.tryForHome(s, raider, step);
  }
}
