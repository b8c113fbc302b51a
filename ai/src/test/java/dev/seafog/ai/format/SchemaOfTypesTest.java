package dev.seafog.ai.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.play.Clock;
import dev.seafog.core.chart.Hex;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a type's schema is, and which changes to it need a migration. */
class SchemaOfTypesTest {
  enum Mood {
    SHY,
    VERY_BOLD
  }

  sealed interface Order {}

  record Hold() implements Order {}

  record Go(int speed) implements Order {}

  record Kinds(
      Optional<Long> a,
      List<Mood> b,
      Set<Hex> c,
      Map<Mood, Double> d,
      Map<String, Boolean> e,
      Order f,
      Clock g,
      List<Kinds> h) {}

  @Test
  void eachKindOfValueHasItsOwnDescription() {
    assertThat(Schema.of(Kinds.class, Map.of()))
        .hasToString(
            "{a=[Optional, Long], b=[List of, [One of, shy, very-bold]], c=[Set of, Hex],"
                + " d=[Map by name, {shy=Double, very-bold=Double}], e=[Map by Text, {*=Boolean}],"
                + " f=[One of, {type=go, speed=Int}, {type=hold}],"
                + " g=[Defaulted, {first-night=[Defaulted, Int], night-turns=[Defaulted, Int],"
                + " turns-per-day=[Defaulted, Int]}], h=[List of, Recursive]}");
  }

  record Loose(Object anything) {}

  sealed interface Twins {
    record Go() implements Twins {}

    record Sail() implements Twins {
      static final String SAVED_AS = "go";
    }
  }

  record Bag<T>(String label, List<T> items) {}

  @Test
  void aTypeThatCouldNotBeReadBackIsRefused() {
    assertThat(Schema.ofEngine(Loose.class, Map.of())).hasToString("{anything=Anything}");
    assertThatThrownBy(() -> Schema.of(Loose.class, Map.of()))
        .hasMessageStartingWith("java.lang.Object, in ");
    assertThatThrownBy(() -> Schema.of(Twins.class, Map.of()))
        .hasMessageContaining("both saved as go");
    assertThat(Schema.of(Schema.typeOf(new Bag<>("", List.of(4))), Map.of()))
        .hasToString("{label=Text, items=[List of, Int]}");
  }

  /** Texts are the keys of a state's schema, as JSON with single quotation marks. */
  private static Map<String, Object> schema(String keys) {
    return JsonFile.parse(("{'s':{" + keys + "}}").replace('\'', '"')).keys();
  }

  private static String update(String was, String is, Migration... migrations) {
    return SchemaFile.update(
        SchemaFile.update("", schema(was), List.of()), schema(is), List.of(migrations));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'a':'Int'|'a':['Optional','Int']",
        "'a':'Int'|'a':'Int','b':'Boolean','c':['List of',{'d':'Int'}]",
        "'a':['One of','x']|'a':['One of','x','y']",
        "'a':['One of']|'a':['One of',{'type':'x','b':'Int'}]",
        "'a':['Map by name',{'x':'Int'}]|'a':['Map by name',{'x':'Int','y':'Int'}]"
      })
  void aChangeThatOldSavesStillFitIsRecorded(String was, String is) {
    assertThat(update(was, is)).isEqualTo(SchemaFile.update("", schema(is), List.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'a':['List of','Int']|'a':['Set of','Int']|s.a can no longer be \"List of Int\"",
        "'a':['One of',{'type':'x'}]|'a':['One of',{'type':'y'}]|s.a:x is gone",
        "'a':['One of',{'type':'Text'}]|'a':['One of',{'type':'Int'}]|s.a.type can no longer be",
        "'a':['One of',{'type':'x'}]|'a':['One of',{'type':'x','b':'Int'}]|s.a:x.b is new"
      })
  void anyOtherChangeIsNamed(String was, String is, String fault) {
    assertThatThrownBy(() -> update(was, is)).hasMessageContaining(fault);
  }

  @Test
  void aMigrationExcusesOnlyWhatItTouches() {
    Migration convert = Migration.convert("s.a", String::valueOf);
    assertThat(update("'a':'Int'", "'a':{'b':'Text'}", convert)).contains("\"schema-version\" : 2");
    assertThatThrownBy(() -> update("'a':'Int','c':'Int'", "'a':'Text'", convert))
        .hasMessageContaining("s.c is gone")
        .hasMessageNotContaining("s.a");
    String second = SchemaFile.update("", schema("'a':'Text'"), List.of(convert));
    assertThatThrownBy(() -> SchemaFile.update(second, schema("'a':'Text'"), List.of()))
        .hasMessageContaining("have been removed");
  }
}
