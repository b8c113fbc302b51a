package dev.seafog.ai.sevenseas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.sevenseas.AirStrikes.Contact;
import dev.seafog.ai.sevenseas.AirStrikes.Raid;
import dev.seafog.ai.sevenseas.AirStrikes.Sky;
import dev.seafog.ai.sevenseas.AirStrikes.Strike;
import dev.seafog.ai.sevenseas.AxisSetUp.Carrier;
import dev.seafog.ai.sevenseas.AxisSetUp.Deployment;
import dev.seafog.ai.sevenseas.AxisSetUp.Hangars;
import dev.seafog.ai.sevenseas.Calendar.Light;
import dev.seafog.ai.sevenseas.Landings.Landing;
import dev.seafog.ai.sevenseas.Landings.Shore;
import dev.seafog.ai.sevenseas.Landings.Target;
import dev.seafog.ai.sevenseas.Landings.Transport;
import dev.seafog.ai.sevenseas.Navigation.Leg;
import dev.seafog.ai.sevenseas.Options.Ocean;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import dev.seafog.tables.sevenseas.Objective;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the decisions accept from a doctrine. */
class LegalOrdersTest {
  @ParameterizedTest
  @CsvSource({"A14,Y3,true", "A12,Y3,false", "A13,Y5,false"})
  void s5OnlyThePublishedStarts(String japanese, String european, boolean legal) {
    Deployment plan = new Deployment(japanese, european, Objective.COCOS);
    assertThat(AxisSetUp.DEPLOYMENT.allows(SevenSeasTables.DEFAULTS, plan)).isEqualTo(legal);
  }

  @ParameterizedTest
  @CsvSource({"3,1,true", "2,1,false", "1,3,false"})
  void s6EveryPlaneIsAboardACarrierWithRoom(int kaga, int ryujo, boolean legal) {
    Hangars hangars =
        new Hangars(
            List.of(new Carrier("Kaga", false, 3), new Carrier("Ryujo", true, 2)),
            new Planes(4, 0, 0));
    Map<String, Planes> loads =
        Map.of("Kaga", new Planes(kaga, 0, 0), "Ryujo", new Planes(ryujo, 0, 0));
    assertThat(AxisSetUp.AIRCRAFT.allows(hangars, loads)).isEqualTo(legal);
  }

  @ParameterizedTest
  @CsvSource({
    "13,AIRBASE,1,true",
    "13,AIRBASE,2,false",
    "13,GROUND_UNITS,1,false",
    "25,MIRAFLORES,0,true",
    "25,GATUN,0,false"
  })
  void s7AndS10OnlyUnitsAboardAndATargetThatIsThere(
      int turn, Target target, int units, boolean legal) {
    Shore shore =
        new Shore(Leg.of(Fleet.JAPANESE, Objective.COCOS, turn), List.of(new Transport("Sado", 1)));
    Landing landing = new Landing(target, Collections.nCopies(units, "Sado"));
    assertThat(Landings.LANDING.allows(shore, landing)).isEqualTo(legal);
  }

  @ParameterizedTest
  @CsvSource({
    "DAY,D11,2,1,true",
    "NIGHT,D11,2,1,false",
    "DAY,D12,2,1,false",
    "DAY,D11,3,1,false",
    "DAY,D11,2,2,false"
  })
  void s12OnlyReadyPlanesByDayAgainstWhatIsSpotted(
      Light light, String hex, int bombers, int patrol, boolean legal) {
    Sky sky = new Sky(new Planes(1, 2, 0), light, List.of(new Contact("D11", 2, true)));
    Strike strike = new Strike(List.of(new Raid(hex, new Planes(0, bombers, 0))), patrol);
    assertThat(AirStrikes.STRIKE.allows(sky, strike)).isEqualTo(legal);
  }

  @Test
  void s2OneOrTwoOfTheShipsInANamedHarbour() {
    List<Sabotage.Ship> ships =
        List.of(new Sabotage.Ship("A", 1), new Sabotage.Ship("B", 1), new Sabotage.Ship("C", 1));
    assertThat(Sabotage.TARGETS.allows(ships, List.of("A", "C"))).isTrue();
    assertThat(List.of(List.<String>of(), List.of("D"), List.of("A", "B", "C")))
        .noneMatch(targets -> Sabotage.TARGETS.allows(ships, targets));
  }

  @ParameterizedTest
  @CsvSource({"Cocos,0,true", "Cocos,3,true", "Cocos,4,false", "Cocos,-1,false", "Panama,1,false"})
  void s7AFleetSailsForItsObjectiveAndNoFurther(String bound, int hexes, boolean legal) {
    Navigation.Voyage voyage =
        new Navigation.Voyage(Leg.of(Fleet.JAPANESE, Objective.COCOS, 5), 5, 6, 3);
    assertThat(Navigation.SAILING.allows(voyage, new Navigation.Sailing(bound, hexes)))
        .isEqualTo(legal);
  }

  @ParameterizedTest
  @CsvSource({
    "true,false,ATTACK,true",
    "true,false,STAND_OFF,false",
    "false,true,DEFEND,false",
    "false,false,ATTACK,false",
    "false,false,STAND_OFF,true"
  })
  void s14NoStandingOffFromShipsAndNoAttackOnNothing(
      boolean ships, boolean shore, Stances.Stance stance, boolean legal) {
    assertThat(Stances.AT_SEA.allows(new Stances.Encounter(ships, shore), stance)).isEqualTo(legal);
  }

  @Test
  void s15TheAlliesAlwaysDefendAshore() {
    assertThat(Stances.ASHORE.allows("Cocos", Stances.Stance.DEFEND)).isFalse();
  }

  @Test
  void q1AnOrderIsForATaskForceThatIsThereAndIsOneThatItCanCarryOut() {
    HexChart chart =
        HexChart.builder("Sea", Stagger.ODD_ROWS).terrain("..#").place("Panama", "B1").build();
    Allies.Group force =
        new Allies.Group("TF1", chart.hex("A1"), Ocean.PACIFIC, 1, new Planes(0, 0, 0), false);
    Allies.Orders none = new Allies.Orders(Map.of(), Allies.BomberAim.NOTHING);
    Allies.Plot plot = new Allies.Plot(chart, 1, 3, List.of(force), Map.of(), none);
    Predicate<Allies.Order> allowed = order -> Allies.ORDERS.allows(plot, none.with("TF1", order));
    assertThat(Allies.ORDERS.allows(plot, none.with("TF2", Allies.Order.HOLD))).isFalse();
    assertThat(allowed)
        .accepts(Allies.Order.shadow(Fleet.JAPANESE, 0), Allies.Order.shadow(Fleet.JAPANESE, 20))
        .rejects(Allies.Order.shadow(Fleet.JAPANESE, -1), Allies.Order.shadow(Fleet.JAPANESE, 21))
        .rejects(Allies.Order.sail(chart.hex("C1")));
  }
}
