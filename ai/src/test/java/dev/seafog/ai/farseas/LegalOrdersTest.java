package dev.seafog.ai.farseas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.farseas.Allies.Duties;
import dev.seafog.ai.farseas.Allies.Hunt;
import dev.seafog.ai.farseas.Allies.Patrol;
import dev.seafog.ai.farseas.Allies.Posting;
import dev.seafog.ai.farseas.Allies.SquadronMove;
import dev.seafog.ai.farseas.Germans.Meeting;
import dev.seafog.ai.farseas.Germans.Opportunity;
import dev.seafog.ai.farseas.Germans.Passage;
import dev.seafog.core.BadInputException;
import dev.seafog.tables.farseas.Action;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the decisions accept from a doctrine. */
class LegalOrdersTest {
  @Test
  void f1OnlyAMoveThatWasOffered() {
    AreaReport west = new AreaReport(1, 0, 0, 0, 0, 0, 1);
    AreaReport east = new AreaReport(2, 0, 0, 0, 0, 0, 1);
    SquadronMove out = new SquadronMove("Kent", 4, west, east);
    Hunt hunt = new Hunt(true, List.of(out));
    assertThat(Allies.MOVE.allows(hunt, Optional.of(out))).isTrue();
    assertThat(Allies.MOVE.allows(hunt, Optional.of(new SquadronMove("Kent", 4, east, west))))
        .isFalse();
  }

  @Test
  void f2EachShipIsInExactlyOneGroup() {
    List<String> ships = List.of("Emden", "Dresden");
    assertThat(Germans.GROUPS.allows(ships, List.of(List.of("Dresden", "Emden")))).isTrue();
    assertThat(Germans.GROUPS.allows(ships, List.of(List.of("Emden")))).isFalse();
    assertThat(Germans.GROUPS.allows(ships, List.of(ships, List.of()))).isFalse();
  }

  @Test
  void f3ToF6NoPlacementSurpriseOrRaidWithoutAnObject() {
    assertThat(Germans.PLACEMENT.allows(Passage.anywhere("Emden", 33), 34)).isFalse();
    assertThat(Germans.SURPRISE.allows(new Meeting(3, 0), true)).isFalse();
    assertThat(Germans.SURPRISE.allows(new Meeting(3, 0), false)).isTrue();
    assertThat(Germans.ACTION.allows(Opportunity.of("Emden", 0), Action.RAID)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"-1,false", "0,true", "4,true", "5,false"})
  void f10NoMoreShipsThanThePileHolds(int ships, boolean legal) {
    assertThat(Allies.PRESENCE.allows(new Patrol(3, 1, 4), ships)).isEqualTo(legal);
  }

  @Test
  void f11EveryShipHasADutyAndAStationToGuard() {
    assertThat(Allies.POSTURE.allows(new Posting(3, 3, 1), new Duties(1, 1, 1))).isTrue();
    assertThat(Allies.POSTURE.allows(new Posting(3, 3, 0), new Duties(1, 1, 1))).isFalse();
    assertThat(Allies.POSTURE.allows(new Posting(3, 3, 1), new Duties(1, 1, 0))).isFalse();
    assertThatThrownBy(() -> new Duties(4, 0, -1)).isInstanceOf(BadInputException.class);
  }
}
