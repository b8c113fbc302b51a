package dev.seafog.ai.training;

import static dev.seafog.core.Immutables.where;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.play.Setup;
import dev.seafog.ai.playbook.Book;
import dev.seafog.ai.playbook.BookReader;
import dev.seafog.ai.playbook.BookRule;
import dev.seafog.ai.playbook.Condition;
import dev.seafog.ai.prompt.Action;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The changes that the search tries, in the {@link Chase}. */
class BreederTest {
  private static final int TRIES = 1_500;

  /** Writes rules as {@code units; conditions; orders; only; priorities}, with a bar after each. */
  private static String written(List<BookRule> rules) {
    return rules.stream()
        .map(
            rule ->
                Stream.of(
                        rule.units(), rule.conditions(), rule.orders(), rule.only(), rule.prefer())
                    .map(part -> part.toString().replaceAll("^.|.$", ""))
                    .collect(Collectors.joining(";", "", "|")))
        .collect(Collectors.joining());
  }

  private static List<List<BookRule>> children(
      String parent, Style style, List<BookRule> borrowed) {
    List<BookRule> rules = Chase.rules(parent);
    Experience experience = Chase.experience(rules);
    Breeder breeder =
        new Breeder(rules, experience, experience.tracks, List.of(), style, Dice.seeded(1));
    List<List<BookRule>> children =
        Stream.generate(() -> breeder.vary(borrowed))
            .limit(TRIES)
            .map(Optional::orElseThrow)
            .toList();
    assertThat(children).doesNotContain(rules);
    return children;
  }

  private static List<String> children(String parent) {
    return children(parent, Style.READABLE, List.of()).stream().map(BreederTest::written).toList();
  }

  private static List<BookRule> newRules(Style style) {
    return Chase.newRules(Chase.experience(List.of()), style, 400);
  }

  private static void assertTries(List<String> children, String... patterns) {
    for (String pattern : patterns) {
      assertThat(children.stream().anyMatch(child -> child.matches(pattern))).as(pattern).isTrue();
    }
  }

  @Test
  void aNewRuleActsAndReadsBackAsItWasMade() {
    List<BookRule> rules = newRules(Style.READABLE);
    Book book = Chase.MATCH.idle().withRules(rules);
    assertThat(BookReader.read(book.text(), Map.of()).entries()).isEqualTo(rules);
    assertThat(rules.subList(0, 60))
        .allMatch(rule -> !Chase.experience(List.of(rule)).firings.isEmpty());
    assertThat(book.text()).doesNotContain("cruise", "hail");
  }

  /** Training plays with no log, and may then skip candidates that cannot win. */
  @Test
  void aRuleChoosesAlikeWithALogAndWithout() {
    for (BookRule rule : where(newRules(Style.READABLE), each -> !each.prefer().isEmpty())) {
      List<Action> given = new ArrayList<>();
      Setup setup =
          Chase.MATCH.with(
              StandIn.watched(
                  Chase.MATCH.idle().withRules(List.of(rule)),
                  (sight, move) -> given.add(move.action())));
      setup.playOut();
      List<Action> withNoLog = List.copyOf(given);
      given.clear();
      setup.start();
      assertThat(withNoLog).as(written(List.of(rule))).isEqualTo(given);
    }
  }

  @Test
  void newRulesComeInEveryForm() {
    List<String> rules = newRules(Style.READABLE).stream().map(r -> written(List.of(r))).toList();
    assertTries(
        rules,
        ";;attack wolf;;.",
        "ajax;.*",
        "fleet;.*",
        "ajax, bold;.*",
        ";.*;signal [123];;.",
        ".*;coal .*;.*;.*;.*",
        ".*;turn >= .;.*",
        ".*;turn = .;go .1 .1;;.",
        ".*;go;;[^,]+",
        ".*;go;;.+, .+",
        ".*;go;.+;.+",
        ".*;creep;;least distance to [D-Z]1.*");
    // A route that was given again each turn would never get past its first waypoint.
    assertThat(rules)
        .filteredOn(r -> r.matches(".*go .1 .1.*"))
        .allMatch(r -> r.contains("turn ="));
    assertThat(rules).noneMatch(rule -> rule.matches("[^;]+;.*signal.*|.*depot;.*;.*;.*;.*"));
    assertThat(rules).filteredOn(rule -> rule.startsWith(";")).hasSizeGreaterThan(rules.size() / 2);
    assertThat(rules.stream().filter(rule -> rule.contains(";go")).count())
        .isGreaterThan(rules.stream().filter(rule -> rule.contains(";signal")).count());
  }

  @Test
  void aRotePlanLooksAtNothingButTheTurnHoweverItIsChanged() {
    List<BookRule> rules =
        Stream.concat(
                newRules(Style.ROTE).stream(),
                children(
                        "do = 'go D1' // do = 'creep' / prefer = 'least distance to Q1'",
                        Style.ROTE,
                        List.of())
                    .stream()
                    .flatMap(List::stream))
            .toList();
    assertThat(rules)
        .anyMatch(rule -> rule.orders().contains("cruise"))
        .allMatch(rule -> rule.conditions().stream().allMatch(Condition::isAboutTheTurn))
        .allMatch(rule -> rule.only().isEmpty())
        .allMatch(rule -> rule.prefer().toString().matches("\\[(least distance to .1)?]"));
  }

  @Test
  void wholeRulesAreAddedDroppedMovedAndBorrowed() {
    String first = "ajax;;pace 9;;\\|";
    String second = ";;signal 1;;\\|";
    String any = "[^|]*\\|";
    String parent = "for = 'ajax' / do = 'pace 9' // do = 'signal 1'";
    List<String> children = children(parent);
    assertTries(
        children,
        first,
        second,
        second + first,
        first + any + second,
        first + second + any,
        any + any + first + second,
        first + ";;signal 1, signal .;;.",
        "ajax, bold;;pace 9;;." + second);
    assertThat(children.stream().filter(c -> c.matches(any + first + second)).count())
        .isGreaterThan(3 * children.stream().filter(c -> c.matches(first + second + any)).count());
    List<BookRule> borrowed = Chase.rules("name = 'Borrowed' / do = 'go Z1'");
    assertThat(children(parent, Style.READABLE, borrowed))
        .filteredOn(child -> child.containsAll(borrowed))
        .hasSizeBetween(TRIES / 30, TRIES / 5);
  }

  @Test
  void aPlaybookNeverGrowsPastItsStylesLength() {
    assertThat(children("do = 'go D1' // do = 'signal 1'", new Style(true, false, 3), List.of()))
        .anyMatch(child -> child.size() == 3)
        .allMatch(child -> child.size() <= 3);
  }

  @Test
  void conditionsAreAddedDroppedAndMovedALittle() {
    String rest = ";pace 9;;\\|";
    assertTries(
        children("if = ['turn <= 4', 'coal > 0.24'] / do = 'pace 9'"),
        ";turn <= 4" + rest,
        ";turn <= 3, coal > 0.24" + rest,
        ";turn <= 5, coal > 0.24" + rest,
        ";turn (=|>=) 4, coal > 0.24" + rest,
        ";turn <= 4, coal > 0.27" + rest,
        ";turn <= 4, coal > 0.21" + rest,
        ";turn <= 4, coal > 0.24, turn .*" + rest,
        ";turn <= 4, coal > 0.24, [^t].*" + rest,
        "(ajax|bold);turn <= 4, coal > 0.24;pace \\d+;;\\|;turn <= 4, coal > 0.24" + rest,
        ";turn <= 4, coal > 0.24, [^;]+;pace \\d+;;\\|;turn <= 4, coal > 0.24" + rest);
    // A rule that never acts can be mended or dropped. A large number moves by twentieths.
    assertTries(
        children("if = 'coal > 100' / do = 'pace 9'"),
        "",
        ";coal > 95" + rest,
        ";coal > 110" + rest);
    assertThat(children("if = ['turn > 0', 'coal > 0', 'crew != new'] / do = 'pace 9'"))
        .noneMatch(child -> child.contains("crew != new, "));
  }

  @Test
  void actionsAndWaypointsAreAddedDroppedAndChanged() {
    List<String> children = children("for = 'ajax' / do = ['go D1 P1', 'pace 20']");
    assertTries(
        children,
        "ajax;;go D1 P1;;.",
        "ajax;;pace 20;;.",
        "ajax;;go D1 P1, pace 20, (attack|creep) \\w+;;.",
        "ajax;;go [CE]1 P1, pace 20;;.",
        "ajax;;go D1 [OQ]1, pace 20;;.",
        "ajax;;go (D1|P1), pace 20;;.",
        "ajax;;go .1 D1 P1, pace 20;;.",
        "ajax;;go D1 P1 .1, pace 20;;.",
        "ajax;;go D1 P1, pace (19|21);;.",
        "ajax;;attack[^,]*, pace 20;.*",
        "ajax;;go, pace 20;.*;.+.");
    assertThat(children).noneMatch(child -> child.matches("ajax;;go D1 P1, pace 20, signal.*"));
  }

  @Test
  void prioritiesAreAddedDroppedReorderedAndChanged() {
    String start = ";;go;distance < 9;";
    assertTries(
        children("do = 'go' / only = 'distance < 9' / prefer = ['least sent', 'distance > 4']"),
        start + "least sent.",
        start + "distance > 4, least sent.",
        start + "[^,]+, least sent, distance > 4.",
        start + "least sent, distance > 4, [^,]+",
        start + "(most|least) [^s][^,]+, distance > 4.",
        start + "least sent, distance > [35].",
        ";;go;;least sent, distance > 4.",
        ";;go;distance < (8|10);least sent, distance > 4.",
        ";;go;distance < 9, [^;]+;least sent, distance > 4.");
    assertTries(children("do = 'go'"), ";;go;;[^|]+.", ";;go;[^;|]+;.");
  }

  @Test
  void aRuleForEveryUnitIsTriedWithoutEachAndPartsAreLimited() {
    assertTries(children("do = 'pace 9'"), "ajax;;pace 9;;.", "bold;;pace 9;;.", "air;;pace 9;;.");
    assertTries(children("for = 'fleet' / do = 'pace 9'"), "ajax, bold;;pace 9;;.", ";;pace 9;;.");
    String full =
        "do = 'go' / only = ['distance < 9', 'distance < 8', 'distance < 7']"
            + " / prefer = ['least sent', 'most chance', 'most depth', 'most cranes']";
    assertThat(children(full, Style.READABLE, List.of()).stream().flatMap(List::stream))
        .allMatch(rule -> rule.only().size() <= 3 && rule.prefer().size() <= 4);
  }

  @Test
  void aQuestionThatHasNotComeUpMostlyGetsAnAnswerAlongWithTheChange() {
    Experience asked = new Experience(new Match(Setup.of(new TrialsTest.Odds(), 1), "blue"));
    asked.play(Chase.MATCH.idle(), 1);
    List<BookRule> rules = Chase.rules("do = 'pace 9'");
    Experience experience = Chase.experience(rules);
    Breeder breeder =
        new Breeder(
            rules, experience, List.of(), asked.prompts.get("q1"), Style.READABLE, Dice.seeded(1));
    List<String> children =
        Stream.generate(() -> written(breeder.vary(List.of()).orElseThrow())).limit(200).toList();
    assertThat(children)
        .filteredOn(child -> child.matches(";;(yes|no);;.*"))
        .hasSizeBetween(120, 180);
    assertThat(children).doesNotContain(";;yes;;|;;pace 9;;|", ";;no;;|;;pace 9;;|");
  }

  /** A changed rule keeps its name, which tells it from one that is new. */
  private static List<String> edits(String parent) {
    return children("name = 'Mine' / " + parent, Style.READABLE, List.of()).stream()
        .filter(child -> child.size() == 1 && child.get(0).name().equals("Mine"))
        .map(BreederTest::written)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ajax", "fleet"})
  void aRuleForOneUnitIsMostOftenWidenedToOneMoreAndIsNeverLeftForNobody(String units) {
    List<String> whom =
        edits("for = '" + units + "' / do = 'pace 9'").stream()
            .filter(child -> child.endsWith(";;pace 9;;|"))
            .toList();
    assertThat(Collections.frequency(whom, "ajax, bold;;pace 9;;|"))
        .isGreaterThan(whom.size() / 3)
        .isGreaterThan(Collections.frequency(whom, ";;pace 9;;|"));
  }

  @Test
  void aRuleForEveryUnitMostOftenLosesOneOfThem() {
    assertThat(edits("do = 'pace 9'"))
        .filteredOn(child -> child.matches("(ajax|bold);;pace 9;;."))
        .hasSizeGreaterThan(TRIES / 100);
  }

  @Test
  void aRuleHasAtMostEightActionsAndIsNeverBorrowedTwice() {
    String eight = "do = [" + "'signal 1', ".repeat(8) + "]";
    List<List<BookRule>> children = children(eight, Style.READABLE, Chase.rules(eight));
    assertThat(children.stream().flatMap(List::stream)).allMatch(r -> r.orders().size() <= 8);
    assertThat(children)
        .noneMatch(child -> Collections.frequency(child, Chase.rules(eight).get(0)) > 1);
  }

  @Test
  void aLoneWaypointIsMostlyMovedAndMayGainAnotherButIsNeverDropped() {
    List<String> edits = edits("for = 'ajax' / do = 'go D1'");
    assertThat(edits).doesNotContain("ajax;;go;;|").anyMatch(e -> e.matches("ajax;;go D1 .1;;."));
    assertThat(edits.stream().filter(e -> e.matches("ajax;;go [BCEF]1;;.")).count())
        .isGreaterThan(edits.stream().filter(e -> e.matches("ajax;;go .1 .1;;.")).count());
  }
}
