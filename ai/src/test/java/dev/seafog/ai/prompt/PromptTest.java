package dev.seafog.ai.prompt;

import static dev.seafog.ai.prompt.QuestionTest.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.RollRequest;
import dev.seafog.core.dice.Rule;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a prompt lists, and what its sheet then accepts. */
class PromptTest {
  private static final Question<String> SHIP = Question.choice("ship", List.of("Ajax", "Hero"));
  private static final Question<Integer> SPEED = Question.number("speed", 1, 2);
  private static final Question<Integer> GUNS = Question.number("guns", 3, 4);
  private static final Question<String> NAME = Question.words("name");

  /** Only Ajax has a speed to choose. */
  private static final Question<Integer> AJAX_SPEED =
      SPEED.only(given -> given.get(SHIP).equals("Ajax") ? List.of(2) : List.of());

  private static Sheet<String> sheet(Question<?>... fields) {
    return new Sheet<>("orders", "Give orders.", () -> "on")
        .command("go", List.of(fields), v -> "gone")
        .help("Goes.");
  }

  private static Prompt prompt(Form form, Optional<String> usual) {
    return new Prompt(1, 1, "blue", "what", "", form, usual);
  }

  private static Prompt prompt(Question<?>... fields) {
    return prompt(sheet(fields).form(), Optional.of(""));
  }

  private static List<String> listed(Prompt prompt) {
    assertThat(prompt.actions()).allMatch(prompt::allows);
    return Lists.transform(prompt.actions(), Action::toString);
  }

  @Test
  void aValueIsOfferedOnlyIfTheRestCanBeFilled() {
    assertThat(listed(prompt(SHIP, AJAX_SPEED))).containsExactly("", "go Ajax 2");
    assertThat(listed(prompt(SHIP, SHIP.optional().only(given -> List.of()))))
        .containsExactly("", "go Ajax", "go Hero");
    assertThat(listed(prompt(SHIP, AJAX_SPEED.optional())))
        .containsExactly("", "go Ajax", "go Ajax 2", "go Hero");
    assertThat(listed(prompt(SHIP, Question.yesNo("now"), AJAX_SPEED)))
        .containsExactly("", "go Ajax yes 2", "go Ajax no 2");
    assertThat(prompt(SHIP, AJAX_SPEED.optional()).next(Action.of("go", "Hero"))).isEmpty();
    assertThat(prompt(SHIP, AJAX_SPEED).next(Action.of("go", "Hero")).orElseThrow().required())
        .isTrue();
  }

  @Test
  void aShortCommandIsHandedItsValuesAndTakesNoFieldThatWouldLoseSome() {
    Sheet<String> sheet =
        new Sheet<>("orders", "", () -> "on")
            .command("rest", () -> "rests")
            .command("hail", SHIP.must("Hero"::equals, s -> s + " is deaf."), s -> "hails " + s)
            .command("send", SHIP, SPEED, (ship, speed) -> ship + " makes " + speed);
    assertThat(Stream.of("rest", "hail Hero", "send Ajax 2").map(sheet::parse).map(sheet::carryOut))
        .containsExactly("rests", "hails Hero", "Ajax makes 2");
    assertThatThrownBy(() -> sheet.carryOut(Action.of("hail", "Ajax"))).hasMessage("Ajax is deaf.");
    assertThatThrownBy(() -> sheet.command("x", SHIP.repeated(), s -> s))
        .hasMessage("SHIP... is not one value. Give it in a list.");
    assertThatThrownBy(() -> sheet.command("x", SHIP, SPEED.optional(), (a, b) -> a))
        .hasMessage("[SPEED] is not one value. Give it in a list.");
  }

  @Test
  void eachModifierChangesOnlyTheLastRowOrCommand() {
    Form.Commands form =
        new Sheet<>("orders", "", () -> "on")
            .row("a", "Ajax", "Hold")
            .row("h", "Hero", "Sail")
            .with(Facts.of("speed", 2))
            .sign("→")
            .command("rest", () -> "")
            .rareIf(true)
            .help("Rests.")
            .command("hail", () -> "")
            .rare("Hails.")
            .command("wait", () -> "")
            .rareIf(false)
            .form();
    assertThat(form.rows())
        .extracting(row -> row.order() + row.sign() + row.facts().numbers())
        .containsExactly("Hold{}", "Sail→{speed=2.0}");
    assertThat(form.commands())
        .extracting(command -> command.help() + command.isRare())
        .containsExactly("Rests.true", "Hails.true", "false");
  }

  @Test
  void theFirstOfSeveralObjectionsIsGiven() {
    assertThat(Objection.among(Optional.empty(), Optional.of("a"), Optional.of("b"))).contains("a");
    assertThat(Objection.among(Optional.empty())).isEmpty();
  }

  @Test
  void aCommandThatCannotBeFinishedIsNotOffered() {
    Question<String> none = SHIP.only(given -> List.of());
    assertThat(prompt(none).next(Action.USUAL)).isEmpty();
    assertThat(prompt(NAME, none).form().options()).isEmpty();
    assertThat(prompt(NAME, SHIP).next(Action.USUAL).orElseThrow().options())
        .containsExactly(new Form.Option("go", "Goes."));
    Question<String> fussy =
        NAME.unless((name, given) -> Objection.unless(name.equals("Lion"), "No."));
    assertThat(prompt(fussy, SHIP).form().options()).hasSize(1);
  }

  @Test
  void theListOfActionsStaysShort() {
    assertThat(listed(prompt(SPEED, GUNS))).containsExactly("", "go 1 3", "go 2 3");
    assertThat(listed(prompt(SPEED, SHIP))).hasSize(5);
    assertThat(listed(prompt(SHIP.repeated()))).containsExactly("", "go Ajax", "go Hero");
    assertThat(listed(prompt(NAME))).containsExactly("");
    assertThat(listed(prompt())).containsExactly("", "go");
  }

  @Test
  void aRepeatedFieldIsRequiredOnlyOnce() {
    Prompt prompt = prompt(SPEED, SHIP.repeated());
    Form ships = SHIP.form();
    assertThat(prompt.next(Action.of("go", "1"))).contains(new Field("ship", ships, true, true));
    assertThat(prompt.next(Action.of("go", "1", "Ajax", "Hero")))
        .contains(new Field("ship", ships, false, true));
  }

  @Test
  void anActionMustBeWholeAndNoMore() {
    Sheet<String> sheet = sheet(SHIP, SPEED);
    assertRefused(
        () -> sheet.carryOut(Action.of("go", "Ajax")),
        "The speed is missing. Usage: go SHIP SPEED");
    assertRefused(() -> sheet.carryOut(Action.of("go", "Ajax", "1", "2")), "\"2\" is left over.");
    assertRefused(() -> sheet().carryOut(Action.of("go", "1")), "\"1\" is left over.");
    assertRefused(() -> sheet.parse("go Ajax 1 2 3"), "\"2 3\" is left over. Usage: go SHIP SPEED");
    assertThat(List.of(Action.of("go", "Ajax"), Action.of("stop", "Ajax", "1")))
        .noneMatch(prompt(SHIP, SPEED)::allows);
  }

  @Test
  void aQuestionTakesOneOfItsIds() {
    Prompt plain = prompt(SHIP.form(), Optional.empty());
    assertThat(listed(plain)).containsExactly("Ajax", "Hero");
    assertThat(listed(prompt(new Form.YesNo(), Optional.of("no"))))
        .containsExactly("", "yes", "no");
    assertThat(List.of(Action.USUAL, Action.of("1"), Action.of("Lion"), Action.of("Ajax", "Hero")))
        .noneMatch(plain::allows);
    assertRefused(() -> plain.next(Action.of("1")), "Give Ajax or Hero.");
    assertThat(plain.rows()).isEmpty();
  }

  @Test
  void diceTakeOneFaceOrMoreOrATotal() {
    RollRequest sum = new RollRequest("", 6, false, 2, List.of());
    Prompt two = prompt(new Form.Rolls(List.of(sum, sum)), Optional.empty());
    assertThat(listed(two)).containsExactly("1", "2", "3", "4", "5", "6");
    assertThat(two.next(Action.of("5"))).contains(new Field("what", two.form(), false, true));
    for (Action whole : List.of(Action.of("5", "6"), Action.of("=7"))) {
      assertThat(two.allows(whole)).isTrue();
      assertThat(two.next(whole)).isEmpty();
    }
    assertThat(
            List.of(
                Action.of("7"), Action.of("=13"), Action.of("=7", "1"), Action.of("1", "1", "1")))
        .noneMatch(two::allows);
    Prompt one = prompt(new Form.Rolls(List.of(new RollRequest("", 6))), Optional.empty());
    assertThat(one.next(Action.USUAL)).contains(new Field("what", one.form(), true, false));
  }

  @Test
  void aRandomActionFillsWhatIsRequiredAndTossesForTheRest() {
    Prompt prompt = prompt(SHIP, Question.number("tons", 1, 100).optional());
    assertThat(prompt.finishAtRandom(Action.USUAL, Dice.scripted(2))).isEqualTo(Action.USUAL);
    Action go = Action.of("go");
    assertThat(prompt.finishAtRandom(go, Dice.scripted(2, 2))).isEqualTo(go.with("Hero"));
    assertThat(prompt.finishAtRandom(go, Dice.scripted(1, 1, 1, 100)))
        .isEqualTo(go.with("Ajax").with(100));
    Prompt tons = prompt(new Form.Count(1, 100), Optional.empty());
    Rule<Boolean> small =
        dice -> Integer.parseInt(tons.finishAtRandom(Action.USUAL, dice).toString()) <= 12;
    assertThat(small.odds().chance(true).doubleValue()).isCloseTo(0.75 + 0.25 * 0.12, within(1e-9));
  }

  @Test
  void aRandomNameIsOneThatTheFieldTakes() {
    for (String wanted : List.of("Iron Duke", "Zulu")) {
      Prompt prompt =
          prompt(NAME.unless((name, given) -> Objection.unless(name.startsWith(wanted), "No.")));
      assertThat(prompt.finishAtRandom(Action.of("go"), Dice.seeded(1)).values().get(1))
          .startsWith(wanted);
    }
  }

  @Test
  void aRowIsOfferedOnlyWhatItsUnitCanDo() {
    Sheet<String> sheet =
        sheet(SHIP, AJAX_SPEED)
            .command("rest", () -> "")
            .onRow("port")
            .command("slow", List.of(SPEED), v -> "");
    List.of("Ajax", "Hero", "port", "1").forEach(id -> sheet.row(id, "", ""));
    assertThat(sheet.form().rows())
        .extracting(SheetRow::actions)
        .containsExactly(
            List.of(Action.of("go", "Ajax")), List.of(), List.of(Action.of("rest")), List.of());
  }

  @Test
  void aCommandMayBeRareCloseTheSheetOrHaveAnotherVerb() {
    Question<Integer> speed = SPEED.optional();
    Sheet<String> sheet =
        sheet()
            .command("end", List.of(speed), v -> v.optional(speed).toString())
            .rare("Ends.")
            .closing()
            .alsoTyped("stop");
    assertThat(sheet.form().commands())
        .extracting(Command::help, Command::isRare, Command::toString)
        .containsExactly(tuple("Goes.", false, "go"), tuple("Ends.", true, "end [SPEED]"));
    assertThat(sheet.parse("STOP 2")).isEqualTo(Action.of("end", "2"));
    assertThat(sheet.carryOut(Action.of("end", "2"))).isEqualTo("Optional[2]");
    assertThat(sheet.carryOut(sheet.parse("end"))).isEqualTo("Optional.empty");
    assertThat(Stream.of(Action.USUAL, Action.of("go"), Action.of("end")).map(sheet::isClosedBy))
        .containsExactly(true, false, true);
    assertRefused(() -> sheet.parse("halt"), "There is no command \"halt\". Use go or end.");
    assertThat(sheet.text()).isEqualTo("Give orders.");
  }

  @Test
  void aSheetsFormReadsALineAndSaysWhatMayBeTyped() {
    Form.Commands form = sheet(NAME, SHIP.repeated().optional()).form();
    assertThat(form.read("GO Iron Duke hero")).isEqualTo("go \"Iron Duke\" Hero");
    assertThat(form.read(" ")).isEmpty();
    assertThat(form.hint()).isEqualTo("nothing to go on, or go");
    assertThat(form.command("go").fields()).hasToString("[NAME, [SHIP...]]");
  }

  @Test
  void commandsAreEqualIfTheyReadTheSame() {
    Command go = sheet(SHIP).form().command("go");
    Command helpless =
        new Sheet<>("", "", () -> "").command("go", List.of(SHIP), v -> "").form().command("go");
    assertThat(go)
        .isEqualTo(sheet(SHIP).form().command("go"))
        .hasSameHashCodeAs(sheet(SHIP).form().command("go"))
        .isNotIn(
            sheet(SPEED).form().command("go"),
            sheet(SHIP).rareIf(true).form().command("go"),
            helpless,
            "go SHIP");
  }

  @Test
  void aNameOfSeveralWordsEndsWhereTheNextFieldBegins() {
    Question<String> other = Question.words("other");
    assertThat(sheet(NAME).parse("go Iron Duke 2")).isEqualTo(Action.of("go", "Iron Duke 2"));
    assertThat(sheet(NAME.repeated()).parse("go Iron Duke"))
        .isEqualTo(Action.of("go", "Iron", "Duke"));
    assertThat(sheet(NAME, other).parse("go A B C")).isEqualTo(Action.of("go", "A", "B C"));
    assertThat(sheet(NAME, other.optional()).parse("go A B")).isEqualTo(Action.of("go", "A", "B"));
    assertThat(sheet(NAME, SHIP.optional()).parse("go Iron Duke"))
        .isEqualTo(Action.of("go", "Iron Duke"));
    assertThat(sheet(NAME, SHIP).parse("go Blue he")).isEqualTo(Action.of("go", "Blue", "Hero"));
    assertThat(sheet(NAME, SPEED, GUNS).parse("go Force Z 9 1 3"))
        .isEqualTo(Action.of("go", "Force Z 9", "1", "3"));
    assertThat(sheet(NAME, SPEED, SHIP).parse("go Force 9 1 Ajax"))
        .isEqualTo(Action.of("go", "Force 9", "1", "Ajax"));
    assertThat(sheet(NAME, SPEED.repeated()).parse("go Force Z 1 2 1"))
        .isEqualTo(Action.of("go", "Force Z", "1", "2", "1"));
  }

  @Test
  void aPlaceOrAShipMayHaveSeveralWordsAndBeCutShort() {
    Form places = new Form.Place(List.of("A1", "B1"), Map.of("Port Said", "B1"));
    Question<String> place = Question.among("place", places, List.of("A1", "B1"), name -> name);
    assertThat(sheet(place.repeated()).parse("go port said a1"))
        .isEqualTo(Action.of("go", "B1", "A1"));
    assertThat(sheet(NAME, place).parse("go Force Z a1"))
        .isEqualTo(Action.of("go", "Force Z", "A1"));
    Question<String> ships =
        Question.choice("ship", List.of("Cap Trafalgar", "Cap Polonio", "Pola", "U 21", "2"))
            .repeated();
    assertThat(sheet(ships).parse("go cap traf pola"))
        .isEqualTo(Action.of("go", "Cap Trafalgar", "Pola"));
    assertThat(sheet(ships).parse("go pola pol")).isEqualTo(Action.of("go", "Pola", "Pola"));
    assertThat(sheet(ships).parse("go u 2")).isEqualTo(Action.of("go", "U 21", "2"));
    assertRefused(
        () -> sheet(SHIP).parse("go 2"),
        "There is no ship \"2\". Use Ajax or Hero. Usage: go SHIP");
  }

  @Test
  void aFieldOffersNoValueThatAnObjectionFurtherOnMakesADeadEnd() {
    Question<Integer> speed =
        SPEED.unless((n, given) -> Objection.unless(given.get(SHIP).equals("Ajax"), "No."));
    assertThat(prompt(SHIP, speed).next(Action.of("go")).orElseThrow().form())
        .isEqualTo(Form.Choice.of(List.of("Ajax")));
    assertThat(prompt(SHIP, NAME.optional()).next(Action.of("go", "Ajax"))).isPresent();
    assertThat(prompt(SHIP.repeated()).allows(Action.of("go", "Ajax", "Hero"))).isTrue();
    assertRefused(() -> sheet(SHIP).form().read("go"), "The ship is missing. Usage: go SHIP");
  }
}
