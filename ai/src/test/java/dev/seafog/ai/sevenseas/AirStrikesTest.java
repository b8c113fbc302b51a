package dev.seafog.ai.sevenseas;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.seafog.ai.sevenseas.AirStrikes.Contact;
import dev.seafog.ai.sevenseas.AirStrikes.Raid;
import dev.seafog.ai.sevenseas.AirStrikes.Sky;
import dev.seafog.ai.sevenseas.AirStrikes.Strike;
import dev.seafog.ai.sevenseas.Calendar.Light;
import dev.seafog.core.dice.Dice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

@PropertyDefaults(tries = 500, edgeCases = EdgeCasesMode.NONE)
class AirStrikesTest {
  private static Strike strike(Sky sky) {
    return AirStrikes.PRINTED_STRIKE.decide(sky, Dice.scripted());
  }

  @Provide
  Arbitrary<Sky> skies() {
    Arbitrary<Integer> some = Arbitraries.integers().between(0, 12);
    // A hex's number sets its distance, so that contacts in one hex agree.
    Arbitrary<Contact> contact =
        Combinators.combine(some, Arbitraries.of(true, false, false))
            .as((hex, carriers) -> new Contact("H" + hex, hex / 2, carriers));
    return Combinators.combine(
            Combinators.combine(some, some, some).as(Planes::new),
            Arbitraries.of(Light.class),
            contact.list().ofMaxSize(8))
        .as(Sky::new);
  }

  @Test
  void s12SplitsSevenFightersFiveDiveAndFourTorpedoBombersBetweenTwoHexes() {
    var contacts = List.of(new Contact("far", 3, true), new Contact("near", 2, true));
    assertThat(strike(new Sky(new Planes(7, 5, 4), Light.DAY, contacts)))
        .isEqualTo(
            new Strike(
                List.of(
                    new Raid("near", new Planes(1, 3, 2)), new Raid("far", new Planes(1, 2, 2))),
                5));
  }

  @Test
  void s13WaitsForTheLastDaylightAndSplitsByType() {
    var contacts = List.of(new Contact("base", 1, false), new Contact("ships", 2, false));
    Planes ready = new Planes(3, 3, 1);
    assertThat(strike(new Sky(ready, Light.DAY, contacts)).raids()).isEmpty();
    assertThat(strike(new Sky(ready, Light.LAST_DAYLIGHT, contacts)).raids())
        .containsExactly(
            new Raid("base", new Planes(1, 2, 0)), new Raid("ships", new Planes(0, 1, 1)));
  }

  @Property(seed = "12")
  void s12AndS13NeitherLoseNorMakeAPlane(@ForAll("skies") Sky sky) {
    Strike strike = strike(sky);
    assertThat(strike.sent().fighters() + strike.patrol()).isEqualTo(sky.ready().fighters());
    if (!strike.raids().isEmpty()) {
      assertThat(strike.sent().plus(new Planes(strike.patrol(), 0, 0))).isEqualTo(sky.ready());
    }
    assertThat(AirStrikes.STRIKE.allows(sky, strike)).isTrue();
  }

  @Property(seed = "12")
  void s12AndS13KeepEachTypeAndTheTotalsWithinOneBetweenHexes(@ForAll("skies") Sky sky) {
    List<ToIntFunction<Planes>> counts =
        List.of(Planes::fighters, Planes::diveBombers, Planes::torpedoBombers, Planes::total);
    for (Raid a : strike(sky).raids()) {
      for (Raid b : strike(sky).raids()) {
        counts.forEach(
            count ->
                assertThat(count.applyAsInt(a.planes()) - count.applyAsInt(b.planes()))
                    .isBetween(-1, 1));
      }
    }
  }

  @Property(seed = "12")
  void s12SendsNoFighterAloneAndKeepsTwoThirdsOnPatrol(@ForAll("skies") Sky sky) {
    Strike strike = strike(sky);
    assertThat(strike.raids()).allMatch(raid -> raid.planes().bombers() > 0);
    assertThat(3 * strike.patrol()).isGreaterThanOrEqualTo(2 * sky.ready().fighters());
    if (!strike.raids().isEmpty()) {
      assertThat(3 * (strike.patrol() - 1)).isLessThan(2 * sky.ready().fighters());
    }
  }

  @Property(seed = "13")
  void s13StrikesNothingButCarriersWhileOneIsInRangeAndTheNearestFirst(@ForAll("skies") Sky sky) {
    boolean carriers = sky.contacts().stream().anyMatch(Contact::carriers);
    boolean flies = carriers ? sky.light() != Light.NIGHT : sky.light() == Light.LAST_DAYLIGHT;
    Map<String, Integer> targets = new HashMap<>();
    sky.contacts().stream()
        .filter(contact -> flies && contact.carriers() == carriers)
        .forEach(contact -> targets.put(contact.hex(), contact.distance()));
    List<String> struck = Lists.transform(strike(sky).raids(), Raid::hex);
    assertThat(struck).doesNotHaveDuplicates().allMatch(targets::containsKey);
    assertThat(Lists.transform(struck, targets::get))
        .isEqualTo(targets.values().stream().sorted().limit(sky.ready().bombers()).toList());
  }

  @Test
  void noDoctrineMayStrikeByNightOrAtAHexUnseenOrWithPlanesThatItLacks() {
    var contacts = List.of(new Contact("H", 1, false));
    Sky day = new Sky(new Planes(1, 1, 0), Light.DAY, contacts);
    Strike fair = new Strike(List.of(new Raid("H", new Planes(1, 1, 0))), 0);
    assertThat(AirStrikes.STRIKE.allows(day, fair)).isTrue();
    assertThat(AirStrikes.STRIKE.allows(new Sky(day.ready(), Light.NIGHT, contacts), fair))
        .isFalse();
    assertThat(AirStrikes.STRIKE.allows(new Sky(day.ready(), Light.DAY, List.of()), fair))
        .isFalse();
    assertThat(AirStrikes.STRIKE.allows(day, new Strike(fair.raids(), 1))).isFalse();
  }
}
