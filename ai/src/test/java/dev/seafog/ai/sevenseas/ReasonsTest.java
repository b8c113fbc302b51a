package dev.seafog.ai.sevenseas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.sevenseas.AirStrikes.Contact;
import dev.seafog.ai.sevenseas.AirStrikes.Sky;
import dev.seafog.ai.sevenseas.AxisSetUp.Hangars;
import dev.seafog.ai.sevenseas.Calendar.Light;
import dev.seafog.ai.sevenseas.Landings.Shore;
import dev.seafog.ai.sevenseas.Landings.Transport;
import dev.seafog.ai.sevenseas.Navigation.Leg;
import dev.seafog.ai.sevenseas.Navigation.Voyage;
import dev.seafog.ai.sevenseas.Stances.Encounter;
import dev.seafog.core.dice.Dice;
import dev.seafog.tables.sevenseas.Objective;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each printed decision says which rules led to it. */
class ReasonsTest {
  private static <S> String why(Doctrine<S, ?> doctrine, S situation, int... rolls) {
    return doctrine.explain(situation, Dice.scripted(rolls)).why();
  }

  private static Leg european(int turn) {
    return Leg.of(Fleet.EUROPEAN, Objective.COCOS, turn);
  }

  @Test
  void s2AndS3TheOptions() {
    assertThat(why(Sabotage.PRINTED_HARBOUR, List.of("Colon", "Kingston"), 1))
        .startsWith("Dice choose among Colon and Kingston. [S2]");
    assertThat(why(Sabotage.PRINTED_TARGETS, List.of())).endsWith("most valuable ships. [S2]");
    assertThat(why(Sabotage.PRINTED_MINING, 3, 2))
        .startsWith("With 3 such turns left, Seafog's own roll");
    assertThat(why(Sabotage.PRINTED_MINING, 1)).startsWith("This is the last turn");
  }

  @Test
  void s6S8AndS9SettingUpAndSailing() {
    assertThat(why(AxisSetUp.PRINTED_AIRCRAFT, new Hangars(List.of(), Planes.NONE)))
        .endsWith("most room. [S6]");
    assertThat(why(Navigation.PRINTED_SAILING, new Voyage(european(19), 19, 6, 4)))
        .isEqualTo("With 6 hexes spread over turns 14 to 25, 3 should now be left. [S8]");
    assertThat(why(Navigation.PRINTED_ERRAND, true)).isEqualTo("The refinery is destroyed. [S9]");
  }

  @Test
  void s8AndS10Landings() {
    List<Transport> one = List.of(new Transport("Potsdam", 2));
    assertThat(why(Landings.PRINTED_LANDING, new Shore(european(13), one)))
        .endsWith("if they can. [S8]");
    assertThat(why(Landings.PRINTED_LANDING, new Shore(european(25), one)))
        .isEqualTo("It still has a transport. [S10]");
    assertThat(why(Landings.PRINTED_LANDING, new Shore(european(25), List.of())))
        .isEqualTo("All its transports are sunk. [S10]");
  }

  @Test
  void s12NothingInRangeAndASplitStrike() {
    Planes ready = new Planes(3, 2, 0);
    assertThat(why(AirStrikes.PRINTED_STRIKE, new Sky(ready, Light.DAY, List.of())))
        .isEqualTo("Nothing is spotted in range. [S12]");
    List<Contact> two = List.of(new Contact("D11", 2, true), new Contact("D12", 3, true));
    assertThat(why(AirStrikes.PRINTED_STRIKE, new Sky(ready, Light.DAY, two)))
        .endsWith("nearest first. [S12]");
  }

  @ParameterizedTest
  @CsvSource({
    "NIGHT, 1, true, Strikes fly by day. [S12]",
    "DAY, 0, true, no fighter flies alone. [S12]",
    "DAY, 1, true, carrier force is in range. [S12] All ready bombers go",
    "LAST_DAYLIGHT, 1, false, no carrier is in range. [S13] All ready bombers go",
    "DAY, 1, false, before the last daylight turn. [S13]"
  })
  void s12AndS13SayWhyAStrikeGoesOrNot(Light light, int bombers, boolean carriers, String why) {
    Sky sky = new Sky(new Planes(3, bombers, 0), light, List.of(new Contact("D11", 2, carriers)));
    assertThat(AirStrikes.PRINTED_STRIKE.explain(sky, Dice.scripted()).why()).contains(why);
  }

  @Test
  void s14AndS15Stances() {
    assertThat(why(Stances.PRINTED_AT_SEA, new Encounter(true, true)))
        .endsWith("must attack. [S14]");
    assertThat(why(Stances.PRINTED_AT_SEA, new Encounter(false, true)))
        .startsWith("No Allied ship");
    assertThat(why(Stances.PRINTED_AT_SEA, new Encounter(false, false)))
        .contains("only to bombard");
    assertThat(why(Stances.PRINTED_ASHORE, "Cocos")).endsWith("always attack. [S15]");
  }
}
