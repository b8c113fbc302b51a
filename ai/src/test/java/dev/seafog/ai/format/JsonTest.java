package dev.seafog.ai.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.seafog.ai.play.Clock;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.BadInputException;
import dev.seafog.core.chart.Area;
import dev.seafog.core.chart.AreaChart;
import dev.seafog.core.chart.Boundary;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import dev.seafog.core.dice.Notation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JsonTest {
  private static final HexChart CHART =
      HexChart.builder("Strait", Stagger.EVEN_ROWS).terrain("...").build();

  /** Texts are JSON with single quotation marks. */
  private static void assertWritten(Record value, String json) {
    assertThat(Json.write(value)).isEqualTo(json.replace('\'', '"'));
    assertThat(Json.read(json.replace('\'', '"'), value.getClass())).isEqualTo(value);
  }

  private static void assertRefused(String json, Class<?> type, String message) {
    assertThatThrownBy(() -> Json.read(json.replace('\'', '"'), type))
        .isInstanceOf(BadInputException.class)
        .hasMessage(message);
  }

  record Ship(
      String fullName,
      boolean atSea,
      Optional<Integer> hull,
      List<String> guns,
      Set<String> flags,
      Map<String, Integer> stores,
      @LeftOutIfEmpty String note,
      Facts facts) {}

  @Test
  void emptyAndFalseValuesAreLeftOut() {
    assertWritten(
        new Ship("", false, Optional.empty(), List.of(), Set.of(), Map.of(), "", Facts.NONE),
        "{'full-name':''}");
    assertWritten(
        new Ship(
            "Ajax",
            true,
            Optional.of(0),
            List.of("a"),
            Set.of("b"),
            Map.of("c", 1),
            "d",
            Facts.of("e", 2)),
        "{'full-name':'Ajax','at-sea':true,'hull':0,'guns':['a'],'flags':['b'],'stores':{'c':1},'note':'d','facts':{'numbers':{'e':2.0}}}");
  }

  record Options(boolean fog, List<String> ports) {
    static final Options DEFAULTS = new Options(true, List.of("Aden"));
  }

  record Rules(Options options) {}

  @Test
  void aRecordWithDefaultsWritesEveryKeyAndFillsInThoseLeftOut() {
    assertWritten(new Rules(new Options(false, List.of())), "{'options':{'fog':false,'ports':[]}}");
    assertWritten(new Rules(Options.DEFAULTS), "{'options':{'fog':true,'ports':['Aden']}}");
    assertThat(Json.read("{}", Rules.class)).isEqualTo(new Rules(Options.DEFAULTS));
    assertThat(Json.read("{\"fog\":false}", Options.class))
        .isEqualTo(new Options(false, List.of("Aden")));
  }

  sealed interface Unit {
    int hullPoints();

    String type();

    default boolean isAfloat() {
      return hullPoints() > 0;
    }
  }

  private record Cruiser(int hullPoints, String type) implements Unit {
    @SuppressWarnings("unused") // Read by reflection.
    static final String SAVED_AS = "ship";
  }

  record Fleet(List<Unit> units, Optional<Unit> flagship) {}

  @Test
  void aPrivateRecordKeepsTheComponentsThatItsInterfaceDeclares() {
    String cruiser = "{'type':'ship','hull-points':2,'own-type':'light'}";
    Unit unit = new Cruiser(2, "light");
    assertWritten(
        new Fleet(List.of(unit), Optional.of(unit)),
        "{'units':[" + cruiser + "],'flagship':" + cruiser + "}");
    assertThat(Json.taggedKeys((Record) unit))
        .containsExactly(
            entry("type", "ship"), entry("hull-points", 2), entry("own-type", "light"));
    assertRefused(
        "{'units':[{'type':'raft'}]}",
        Fleet.class,
        "units #1: The game has no type \"raft\" here.");
  }

  record Patrol(Hex start, Map<Hex, Notation> mines, Boundary net, HexChart chart) {}

  record Post(Hex hex) {}

  @Test
  void hexesAreFoundOnTheChartWhereverThatStands() {
    Patrol patrol =
        new Patrol(
            CHART.hex("B1"),
            Map.of(CHART.hex("C1"), Notation.parse("2d6")),
            CHART.boundary("A1/B1"),
            CHART);
    String json = Json.write(patrol);
    assertThat(json).startsWith("{\"start\":\"B1\",\"mines\":{\"C1\":\"2d6\"},\"net\":\"A1/B1\"");
    assertThat(Json.read(json, Patrol.class)).isEqualTo(patrol);
    assertRefused("{'hex':'B1'}", Post.class, "hex: There is no hex chart to find this on.");
  }

  record World(Chart chart) {}

  @Test
  void eitherKindOfChartComesBack() {
    Chart areas =
        AreaChart.of("World", List.of(new Area(1, "Biscay", 0, 0, List.of(), List.of(), 0)));
    for (World world : List.of(new World(areas), new World(CHART))) {
      assertThat(Json.read(Json.write(world), World.class)).isEqualTo(world);
    }
  }

  @Test
  void whatIsReadCannotBeChanged() {
    Ship ship = Json.read("{\"full-name\":\"\",\"guns\":[\"a\"],\"stores\":{\"c\":1}}", Ship.class);
    assertThat(ship.guns()).isUnmodifiable();
    assertThat(ship.stores()).isUnmodifiable();
  }

  @Test
  void aRefusalNamesThePlaceAndTheFault() {
    assertRefused("{}", Ship.class, "The key \"full-name\" is missing.");
    assertRefused("{'full-name':null}", Ship.class, "The key full-name has no value.");
    assertRefused("{'full-name':'','speed':1}", Ship.class, "speed: There is no such key.");
    for (String notText : List.of("1", "1.5", "true")) {
      assertRefused(
          "{'full-name':'','guns':['a'," + notText + "]}",
          Ship.class,
          "guns #2: This value does not fit.");
    }
    assertRefused(
        "{'first-night':1,'night-turns':9,'turns-per-day':6}",
        Clock.class,
        "night-turns must be from 0 to 6, not 9.");
  }

  record Holder(Object anything) {}

  @Test
  void anObjectThatIsNoRecordIsNotWritten() {
    assertThatThrownBy(() -> Json.write(new Holder(new AtomicLong())))
        .hasMessage(
            "Cannot save anything: java.util.concurrent.atomic.AtomicLong cannot be saved: make it a record.");
  }

  @Test
  void onlyAListOfWordsOrWholeNumbersIsReadAsWords() {
    assertThat(Json.readWords("[\"go\", 2]")).contains(List.of("go", "2"));
    assertThat(Stream.of("[1.5]", "[[]]", "{}", "go [").map(Json::readWords))
        .containsOnly(Optional.empty());
  }
}
