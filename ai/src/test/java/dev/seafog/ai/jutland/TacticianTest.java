package dev.seafog.ai.jutland;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.seafog.ai.Games;
import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Explained;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the tactician does when the enemy has found its range (Q13). */
class TacticianTest {
  private static final Doctrine<Engagement, Stance> TACTICIAN =
      Games.commander(Scenarios.named("battlecruisers-1915"), "british", "tactician")
          .doctrine(Jutland.STANCE);

  /** Returns a line with a fire of 10 for each of some ranges that it reaches. */
  private static Engagement.Strength line(String reaches) {
    return new Engagement.Strength(
        10,
        100,
        25,
        Splitter.on(' ')
            .splitToStream(reaches)
            .collect(Collectors.toMap(Integer::valueOf, r -> 10)));
  }

  /** The range is 15 in every case. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          22 | 22    | 20 | HOLD      | 0 | 0 | HOLD      | compares best
          22 | 10    | 20 | HOLD      | 0 | 1 | HOLD      | compares best
          22 | 22    | 20 | HOLD      | 0 | 1 | CLOSE     | alters course
          22 | 22 14 | 19 | HOLD      | 0 | 1 | BREAK_OFF | alters course
          22 | 22 14 | 18 | HOLD      | 0 | 1 | CLOSE     | alters course
          22 | 22    | 17 | BREAK_OFF | 1 | 1 | BREAK_OFF | would lose the chase
          22 | 22    | 18 | BREAK_OFF | 1 | 1 | HOLD      | alters course
          12 | 22    | 20 | CLOSE     | 0 | 1 | CLOSE     | until it can reply
          """)
  void q13ItChangesCourseUnlessThatWouldCostItTheBattle(
      String own,
      String enemy,
      int visibility,
      Stance last,
      int lead,
      int straddle,
      Stance stance,
      String reason) {
    Engagement battle =
        new Engagement(15, visibility, line(own), line(enemy), last, lead, straddle);
    Explained<Stance> decided = Dice.seeded(1).explain(TACTICIAN.given(battle));
    assertThat(decided.result()).isEqualTo(stance);
    assertThat(decided.reasons()).last().asString().contains(reason);
  }
}
