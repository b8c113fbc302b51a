package dev.seafog.ai.sevenseas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.sevenseas.AxisSetUp.Carrier;
import dev.seafog.ai.sevenseas.AxisSetUp.Deployment;
import dev.seafog.ai.sevenseas.AxisSetUp.Hangars;
import dev.seafog.ai.sevenseas.Landings.Landing;
import dev.seafog.ai.sevenseas.Landings.Shore;
import dev.seafog.ai.sevenseas.Landings.Target;
import dev.seafog.ai.sevenseas.Landings.Transport;
import dev.seafog.ai.sevenseas.Navigation.Leg;
import dev.seafog.ai.sevenseas.Navigation.Voyage;
import dev.seafog.ai.sevenseas.Stances.Encounter;
import dev.seafog.ai.sevenseas.Stances.Stance;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Explained;
import dev.seafog.core.dice.Reason;
import dev.seafog.tables.sevenseas.Objective;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The decisions as a host calls them, with no game running. Dice with no faces prove no roll. */
class DecisionsTest {
  private static final Dice NO_DICE = Dice.scripted();

  @ParameterizedTest
  @CsvSource({"1,2,5,A13,Y4,GALAPAGOS", "10,9,6,A14,Y3,COCOS", "7,3,10,A13,Y3,COCOS"})
  void s5ReadsThreeRolls(
      int a, int b, int c, String japanese, String european, Objective objective) {
    assertThat(
            AxisSetUp.PRINTED_DEPLOYMENT.decide(SevenSeasTables.DEFAULTS, Dice.scripted(a, b, c)))
        .isEqualTo(new Deployment(japanese, european, objective));
  }

  @ParameterizedTest
  @CsvSource({"1,0,0,1", "2,1,0,1", "4,2,1,1", "5,2,2,1", "6,3,2,1"})
  void s6ServesLightCarriersFirstThenFleetCarriersEvenly(int fighters, int a, int b, int light) {
    var carriers =
        List.of(new Carrier("A", false, 7), new Carrier("B", false, 6), new Carrier("L", true, 3));
    var loads =
        AxisSetUp.PRINTED_AIRCRAFT.decide(
            new Hangars(carriers, new Planes(fighters, 4, 4)), NO_DICE);
    assertThat(loads.values()).extracting(Planes::fighters).containsExactly(a, b, light);
  }

  @Property(seed = "6", tries = 300)
  void s6PlacesEveryPlaneAndOverfillsNoCarrier(
      @ForAll @Size(min = 1, max = 6) List<@IntRange(min = 1, max = 9) Integer> sizes,
      @ForAll @IntRange(max = 54) int fighters,
      @ForAll @IntRange(max = 54) int bombers) {
    List<Carrier> carriers =
        IntStream.range(0, sizes.size())
            .mapToObj(i -> new Carrier("C" + i, sizes.get(i) < 4, sizes.get(i)))
            .toList();
    int room = sizes.stream().mapToInt(size -> size).sum();
    int f = fighters % (room + 1);
    int b = bombers % (room - f + 1);
    Planes planes = new Planes(f, b / 2, b - b / 2);
    var loads = AxisSetUp.PRINTED_AIRCRAFT.decide(new Hangars(carriers, planes), NO_DICE);
    assertThat(loads.values().stream().reduce(Planes::plus)).contains(planes);
    for (Carrier carrier : carriers) {
      assertThat(loads.get(carrier.id()).total()).isLessThanOrEqualTo(carrier.capacity());
      if (f >= 2 * carriers.size()) {
        assertThat(loads.get(carrier.id()).fighters())
            .isGreaterThanOrEqualTo(carrier.light() ? 1 : 2);
      }
    }
  }

  @Test
  void s6RefusesMorePlanesThanThereIsRoomFor() {
    assertThatThrownBy(() -> new Hangars(List.of(new Carrier("A", true, 2)), new Planes(1, 2, 0)))
        .hasMessage("The carriers have room for 2 planes, not 3.");
  }

  @ParameterizedTest
  @CsvSource({
    "JAPANESE,GALAPAGOS,7,Galapagos,1,7",
    "JAPANESE,GALAPAGOS,8,Panama,8,25",
    "JAPANESE,COCOS,13,Cocos,1,13",
    "JAPANESE,COCOS,33,Panama,14,25",
    "EUROPEAN,GALAPAGOS,13,Willemstad,1,13",
    "EUROPEAN,GALAPAGOS,14,Colon,14,25"
  })
  void s7AndS8SetTheTimetable(
      Fleet fleet, Objective objective, int turn, String to, int first, int due) {
    assertThat(Leg.of(fleet, objective, turn)).isEqualTo(new Leg(fleet, to, first, due));
  }

  @Property(seed = "7", tries = 300)
  void s7AndS8SpreadALegOfAnyLengthEvenlyAndArriveOnTheDay(
      @ForAll Objective objective,
      @ForAll @IntRange(min = 1, max = 25) int someTurn,
      @ForAll @IntRange(min = 1, max = 60) int length) {
    Leg leg = Leg.of(Fleet.JAPANESE, objective, someTurn);
    int turns = leg.due() - leg.firstTurn() + 1;
    int toGo = length;
    for (int turn = leg.firstTurn(); turn <= leg.due(); turn++) {
      assertThat(toGo).isPositive();
      toGo -=
          Navigation.PRINTED_SAILING.decide(new Voyage(leg, turn, length, toGo), NO_DICE).hexes();
      double even = (double) length * (turn - leg.firstTurn() + 1) / turns;
      assertThat(Math.abs(length - toGo - even)).isLessThan(1);
    }
    assertThat(toGo).isZero();
  }

  @Test
  void s9RaidsTheRefineryAndThenLeaves() {
    assertThat(Navigation.PRINTED_ERRAND.decide(false, NO_DICE).destination())
        .isEqualTo("Port of Spain");
    assertThat(Navigation.PRINTED_ERRAND.decide(true, NO_DICE).destination()).isEqualTo("Y4");
  }

  private static Landing landing(Fleet fleet, int turn, int... loads) {
    List<Transport> transports =
        IntStream.range(0, loads.length).mapToObj(i -> new Transport("T" + i, loads[i])).toList();
    Shore shore = new Shore(Leg.of(fleet, Objective.COCOS, turn), transports);
    Landing landing = Landings.PRINTED_LANDING.decide(shore, NO_DICE);
    assertThat(Landings.LANDING.allows(shore, landing)).isTrue();
    return landing;
  }

  @Test
  void s7AndS8LandTwoUnitsFromTwoTransportsIfTheyCan() {
    assertThat(landing(Fleet.JAPANESE, 13, 1, 0, 5))
        .isEqualTo(new Landing(Target.AIRBASE, List.of("T2", "T0")));
    assertThat(landing(Fleet.EUROPEAN, 13, 0, 3).from()).containsExactly("T1", "T1");
    assertThat(landing(Fleet.EUROPEAN, 13, 1).from()).containsExactly("T0");
    assertThat(landing(Fleet.EUROPEAN, 13)).isEqualTo(new Landing(Target.AIRBASE, List.of()));
  }

  @Test
  void s10BombardsTheLocksOnlyWhenEveryTransportIsSunk() {
    assertThat(landing(Fleet.JAPANESE, 25, 2, 1))
        .isEqualTo(new Landing(Target.GROUND_UNITS, List.of("T0", "T1", "T0")));
    assertThat(landing(Fleet.JAPANESE, 30, 0).bombard()).isEqualTo(Target.GROUND_UNITS);
    assertThat(landing(Fleet.JAPANESE, 25).bombard()).isEqualTo(Target.MIRAFLORES);
    assertThat(landing(Fleet.EUROPEAN, 33).bombard()).isEqualTo(Target.GATUN);
  }

  @Test
  void noDoctrineMayLandUnitsThatAreNotAboardOrShellTheOtherOceansLocks() {
    Shore shore =
        new Shore(Leg.of(Fleet.JAPANESE, Objective.COCOS, 25), List.of(new Transport("T", 1)));
    assertThat(Landings.LANDING.allows(shore, new Landing(Target.GROUND_UNITS, List.of("T", "T"))))
        .isFalse();
    assertThat(Landings.LANDING.allows(shore, new Landing(Target.GATUN, List.of()))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "true,true,DEFEND",
    "true,false,DEFEND",
    "false,true,ATTACK",
    "false,false,STAND_OFF"
  })
  void s14StartsACombatOnlyToBombardWithNoAlliedShipThere(
      boolean ships, boolean shore, Stance stance) {
    assertThat(Stances.PRINTED_AT_SEA.decide(new Encounter(ships, shore), NO_DICE))
        .isEqualTo(stance);
  }

  @Test
  void aHostGetsOneTurnsOrdersFromPlain() {
    HexChart chart = Fixtures.BUNDLED.chart();
    var carriers =
        new Allies.Group(
            "mine", chart.hex("Kingston"), Options.Ocean.PACIFIC, 0, new Planes(2, 2, 0), false);
    var enemy =
        new Allies.Group(
            "theirs", chart.hex("Cocos"), Options.Ocean.PACIFIC, 7, Planes.NONE, false);
    var plot =
        new Allies.Plot(
            chart,
            4,
            3,
            List.of(carriers),
            Map.of(Fleet.JAPANESE, enemy),
            new Allies.Orders(Map.of(), Allies.BomberAim.TRANSPORTS));
    assertThat(Allies.PLAIN.doctrine(Allies.ORDERS).decide(plot, NO_DICE).of("mine"))
        .isEqualTo(Allies.Order.sail(chart.hex("Panama")));
  }

  @Test
  void s15AlwaysAttacksAndSaysWhy() {
    Explained<Stance> order = Stances.PRINTED_ASHORE.explain("Cocos", Dice.scripted());
    assertThat(order.result()).isEqualTo(Stance.ATTACK);
    assertThat(order.reasons()).extracting(Reason::rule).containsExactly("S15");
  }
}
