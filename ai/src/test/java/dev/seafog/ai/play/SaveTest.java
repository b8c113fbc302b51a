package dev.seafog.ai.play;

import static dev.seafog.ai.Fixtures.answer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Games;
import dev.seafog.core.BadInputException;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SaveTest {
  private static String save(Setup setup) {
    Session session = setup.withPlayer("west").start();
    answer(session, "5", "6", "7");
    return session.save();
  }

  private static final Setup SETUP = Setup.of(new Tug(9, "plain"), 7);
  private static final String SAVE = save(SETUP);

  private static void assertRefused(String save, String message) {
    assertThatThrownBy(() -> Session.resume(save, Tug.class))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aResumedGameSavesAsTheSameText() {
    assertThat(Session.resume(SAVE, Tug.class).save()).isEqualTo(SAVE).doesNotContain("dev.seafog");
  }

  @Test
  void aSaveCutOffAnywhereIsRefused() {
    for (int length = "{\"seafog\"".length(); length < SAVE.length(); length++) {
      assertRefused(SAVE.substring(0, length), "cut off");
    }
    assertRefused("", "empty");
  }

  @Test
  void aForeignNewerOrDamagedSaveIsRefusedByName() {
    assertRefused("{\"name\": \"package\"}", "not a Seafog save");
    assertRefused("[1, 2]", "not a Seafog save");
    assertRefused("d6,Result", "not a Seafog save");
    assertRefused(SAVE.replace("\"format\":2", "\"format\":3"), "format 3, from a newer Seafog");
    assertRefused(SAVE.replace("\"tug\"", "\"chess\""), "a save of \"chess\", not of tug");
    assertRefused(SAVE.replace("\"total\"", "\"sum\""), "damaged");
    assertRefused(SAVE.replace("\"events\":1", "\"events\":99"), "damaged");
    assertThatThrownBy(() -> Games.resume(SAVE)).hasMessageContaining("no game \"tug\"");
  }

  @Test
  @Tag("slow")
  void inputPastTheLimitsIsRefused() {
    assertRefused("{\"a\":" + "[".repeat(100_000), "deeply nested");
    assertRefused("{\"a\":[" + "{},".repeat(10_000_000) + "0]}", "too large");
    assertRefused("{\"a\":[" + "\"a\",".repeat(7_000_000) + "0]}", "too large");
    assertRefused("{\"a\":[" + "\"a\",".repeat(999_000) + "0]}", "not a Seafog save");
    assertRefused(SAVE.replace("\"log\":[", "\"log\":[" + "{},".repeat(10_000_000)), "log #1");
  }

  @Test
  void aCallersOwnDoctrineMustBePassedAgainEvenUnderAGamesName() {
    Commander mine = Tug.RISING.with(Tug.PULL, (state, dice) -> 50);
    String save = save(SETUP.withDoctrine("east", mine));
    assertRefused(save, "own doctrine \"rising\"");
    assertThat(Session.resume(save, Tug.class, mine).setup().commander("east")).isSameAs(mine);
  }

  @Test
  void answersThatNoLongerFitRestartTheirStepAndSaySo() {
    Session session = Session.resume(SAVE.replace("\"plain\"", "\"yes\""), Tug.class);
    assertThat(session.turn()).isEqualTo(2);
    assertThat(session.prompt().orElseThrow().text()).isEqualTo("Well?");
    assertThat(session.events())
        .hasSize(2)
        .last()
        .extracting(Event::text)
        .asString()
        .contains("starts again");
    session.undo();
    assertThat(session.turn()).isEqualTo(1);
    answer(session, "yes");
    assertThat(Session.resume(session.save(), Tug.class).events()).isEqualTo(session.events());
  }

  @Test
  void aSaveWithAPartMissingOrOutOfPlaceIsRefusedByName() {
    assertRefused(SAVE + "{}", "more text after its end");
    assertRefused(SAVE.replace("\"kind\":\"tug\",", ""), "It has no kind.");
    assertRefused(SAVE.replace("\"version\":1,", ""), "no number for \"version\"");
    assertRefused(
        SAVE.replace("\"version\":1", "\"version\":2"), "is 2, and this one reads up to 1.");
    assertRefused(SAVE.replace("\"turns\"", "\"days\""), "damaged, or is of another game");
    assertRefused(SAVE.replaceFirst("\"log\":\\[.*]", "\"log\":7"), "log: This should be a list.");
    assertRefused(
        SAVE.replace("}],\"log\"", "},7],\"log\""), "frames #3: This should be an object.");
    assertRefused(SAVE.replaceFirst("\"frames\":.*,\"log\"", "\"log\""), "It holds no state.");
    assertRefused(SAVE.replaceFirst("\"answers\":\\[.*?],", ""), "A past step has no answers.");
    assertRefused(SAVE.replace("[\"west\"]", "[\"north\"]"), "no side \"north\"");
    assertThat(Session.resume("\uFEFF" + SAVE, Tug.class).save()).isEqualTo(SAVE);
  }

  @Test
  void aStepThatStartsAgainHasANewPromptAndLosesOnlyItsOwnEvents() {
    Session before = Setup.of(new Picket(2, 0), 7).withPlayer("west").withTypedDice().start();
    answer(before, "123", "post west1 2");
    for (String misfit : List.of("question:other", "d6")) {
      Session after =
          Session.resume(
              before.save().replace("d1000\",\"text", misfit + "\",\"text"), Picket.class);
      assertThat(after.events()).extracting(Event::rule).containsExactly("save");
      assertThat(after.prompt().orElseThrow().id())
          .isNotEqualTo(before.prompt().orElseThrow().id());
    }
    Session renamed =
        Session.resume(before.save().replace("question:posts", "question:other"), Picket.class);
    assertThat(renamed.canUndo()).isFalse();
  }

  @Test
  void recordedDiceThatNoLongerFitAreNoFaultOfTheDoctrineThatRolls() {
    Function<Integer, Commander> rolling =
        sides ->
            Commander.named("mine", "").with(AIM, (s, dice) -> dice.roll(sides) + dice.roll(sides));
    Session session =
        Setup.of(new Aiming(), 1).withDoctrine("blue", rolling.apply(6)).withTypedDice().start();
    answer(session, "3");
    assertThat(Session.resume(session.save(), Aiming.class, rolling.apply(10)).events())
        .extracting(Event::rule)
        .containsExactly("save");
  }

  private static final Decision<String, Integer> AIM =
      Decision.<String, Integer>unless("aim", (s, n) -> Optional.empty()).inTheOpen();

  record Aiming() implements Solo<Tug.State> {
    @Override
    public Tug.State start() {
      return new Tug.State(1, 0);
    }

    @Override
    public Tug.State step(Tug.State state, Step step) {
      return new Tug.State(1, step.decide("blue", AIM, ""));
    }
  }

  @Test
  void aStepWithMoreAnswersThanQuestionsStartsAgain() {
    String yes = "{\"to\":\"question:question\",\"text\":\"yes\"}";
    String save =
        SAVE.replace("\"plain\"", "\"yes\"")
            .replaceAll("\"answers\":\\[.*?]", "\"answers\":[" + yes + "," + yes + "]");
    Session session = Session.resume(save, Tug.class);
    assertThat(session.turn()).isEqualTo(2);
    assertThat(session.events()).extracting(Event::rule).endsWith("save");
  }

  @Test
  void eachOwnDoctrineIsFoundByItsName() {
    Commander bold = Tug.RISING.renamed("bold", "");
    Commander shy = Tug.RISING.renamed("shy", "");
    String save = save(SETUP.withDoctrine("east", shy));
    assertThat(Session.resume(save, Tug.class, bold, shy).setup().commander("east")).isSameAs(shy);
  }

  record Berth(Hex hex) {}

  /** Its chart is no part of what is saved. */
  record Harbour() implements Solo<Berth> {
    static final HexChart CHART = HexChart.builder("", Stagger.EVEN_ROWS).terrain("..").build();

    @Override
    public Berth start() {
      return new Berth(CHART.hex("B1"));
    }

    @Override
    public Optional<Chart> chart() {
      return Optional.of(CHART);
    }
  }

  @Test
  void aStatesHexesAreFoundOnTheGamesChart() {
    String save = Setup.of(new Harbour(), 1).start().save();
    assertThat(Session.resume(save, Harbour.class).view().status()).isEqualTo("Berth[hex=B1]");
  }
}
