package dev.seafog.ai.prompt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableMap;
import dev.seafog.core.BadInputException;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import dev.seafog.core.dice.RollRequest;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormTest {
  private static final List<String> NAMES =
      List.of("Emden", "Kronprinz Wilhelm", "Königsberg", "Kronprinz");
  private static final Form SHIPS = Form.Choice.of(NAMES);

  private static List<String> typing(String line) {
    Question<String> ship = Question.choice("ship", NAMES).repeated();
    Question<String> fleet = Question.choice("fleet", List.of("1", "2", "12")).repeated();
    Question<String> zone = Question.words("zone");
    Question<Integer> count = Question.number("count", 0, 9);
    Sheet<List<String>> sheet =
        new Sheet<>("test", "", () -> List.of("usual"))
            .command("sunk", List.of(ship), v -> v.all(ship))
            .command("close", List.of(fleet), v -> v.all(fleet))
            .command(
                "subs", List.of(zone, count), v -> List.of(v.get(zone), v.get(count).toString()))
            .command("never", List.of(ship.only(given -> List.of())), v -> List.of());
    assertThat(sheet.form().commands())
        .extracting(Command::verb)
        .containsExactly("sunk", "close", "subs");
    return sheet.carryOut(sheet.parse(line));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "' '|usual",
        "SUNK emden|Emden",
        "sunk kronprinz wilhelm konigsberg|Kronprinz Wilhelm+Königsberg",
        "sunk Kronprinz, em|Kronprinz+Emden",
        "close 1 2|1+2",
        "close 12,1|12+1",
        "subs Dogger Bank 2|Dogger Bank+2",
        "subs 1203 2|1203+2",
        "subs “Zone 7” 2|Zone 7+2",
        "subs Zone 7 2|Zone 7+2"
      })
  void aLineIsReadAsPeopleTypeIt(String line, String values) {
    assertThat(String.join("+", typing(line))).isEqualTo(values);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "snuk emden|Did you mean \"sunk\"?", "sunk|The ship is missing. Usage: sunk SHIP...",
            "sunk k|could be", "sunk Emdne|Did you mean \"Emden\"?",
        "close 3|Use 1, 2 or 12.", "subs K6 10|from 0 to 9", "never Emden|not allowed here",
            "subs K6|count is missing"
      })
  void aWrongLineSaysWhatIsWrong(String line, String message) {
    assertThatThrownBy(() -> typing(line))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aChoiceMayBeGivenByItsPlaceOnlyWhenThatIsUnambiguous() {
    assertThat(SHIPS.read("3")).isEqualTo("Königsberg");
    assertThatThrownBy(() -> Form.Choice.of(List.of("5", "7")).read("1"))
        .isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> new Form.YesNo().read("1")).hasMessage("Type yes or no.");
    assertThat(new Form.YesNo().read(" N ")).isEqualTo("no");
  }

  @Test
  void aPlaceIsGivenByHexOrByName() {
    HexChart chart =
        HexChart.builder("", Stagger.EVEN_ROWS)
            .terrain("...")
            .place("Port Said", "B1")
            .place("Suez", "C1")
            .build();
    Question<Hex> question = Question.hex("Where?", chart, chart.hexes().subList(0, 2));
    assertThat(question.read("port said"))
        .isEqualTo(question.read("b1"))
        .isEqualTo(chart.hex("B1"));
    assertThatThrownBy(() -> question.read("Suez")).hasMessageContaining("A1 or B1");
    assertThat(question.read("por")).isEqualTo(chart.hex("B1"));
    assertThatThrownBy(() -> question.read("port siad"))
        .hasMessageContaining("Did you mean Port Said?");
    assertThat(question.allows(chart.hex("C1"))).isFalse();
  }

  @Test
  void moreRollsThanCanBeUsedAreRefusedRatherThanDropped() {
    Form one = new Form.Rolls(List.of(new RollRequest("speed", 20)));
    assertThatThrownBy(() -> one.read("7 5")).hasMessageContaining("7/5");
    assertThat(one.read("7 / 5")).isEqualTo("17");
  }

  @Test
  void aChoiceByPlaceRunsFromTheFirstToTheLast() {
    assertThat(List.of(SHIPS.read("1"), SHIPS.read("4"))).containsExactly("Emden", "Kronprinz");
    for (String place : List.of("0", "5")) {
      assertThatThrownBy(() -> SHIPS.read(place)).hasMessageStartingWith("There is no choice");
    }
    Form labelled =
        new Form.Choice(List.of(new Form.Option("a", "Close"), new Form.Option("b", "Close in")));
    assertThat(List.of(labelled.read("close"), labelled.read("close i"))).containsExactly("a", "b");
  }

  @Test
  void aNameHasEightyCharactersAtMostAndNoControls() {
    Form text = new Form.Text();
    assertThat(text.read("x".repeat(80))).hasSize(80);
    for (String bad : List.of("x".repeat(81), " - ", "a\u001bb")) {
      assertThatThrownBy(() -> text.read(bad)).hasMessage("Type a name of up to 80 characters.");
    }
  }

  @Test
  void aLongListOfPlacesIsHintedByExample() {
    List<String> names = IntStream.rangeClosed(1, 21).mapToObj(n -> "A" + n).toList();
    Form many = new Form.Place(names, ImmutableMap.of("Port Said", "A2", "Port Sudan", "A3"));
    assertThat(many.hint()).isEqualTo("a place on the chart, such as A1 or Port Said");
    assertThat(new Form.Place(names.subList(0, 20), Map.of()).hint()).endsWith("A19 or A20");
    assertThatThrownBy(() -> many.read("port"))
        .hasMessageEndingWith("Did you mean Port Said or Port Sudan?");
    assertThat(many.read("port su")).isEqualTo("A3");
  }

  @Test
  void rollsAndNumbersSayWhatMayBeTyped() {
    RollRequest sum = new RollRequest("", 6, false, 2, List.of());
    Form two = new Form.Rolls(List.of(sum, sum));
    assertThat(two.hint()).isEqualTo("their total, or up to 2 rolls of a d6");
    assertThatThrownBy(() -> new Form.Rolls(List.of(new RollRequest("", 6))).read(" "))
        .hasMessage("Type one roll of a d6.");
    assertThat(new Form.Count(3, 3).options()).containsExactly(new Form.Option("3", "3"));
    assertThat(new Form.Count(3, 2).options()).isEmpty();
  }
}
