package dev.seafog.ai.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrationTest {
  /** Texts are JSON with single quotation marks. */
  private static String after(Migration migration, String json) {
    Map<String, Object> tree = JsonFile.parse(json.replace('\'', '"')).keys();
    migration.onSave().accept(tree, () -> "scenario");
    return Json.writeTree(tree).replace('"', '\'');
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "s.a|s.b|{'s':[{'a':1},{'a':2},{}]}|{'s':[{'b':1},{'b':2},{}]}",
        "s.a|s.a.x|{'s':{'a':1}}|{'s':{'a':{'x':1}}}",
        "s.a.x|s.a2|{'s':{'a':{'x':1}}}|{'s':{'a':{},'a2':1}}",
        "s.a.x|s.b.x|{'s':{'a':{'x':1}}}|{'s':{'a':{},'b':{'x':1}}}",
        "s.a|s.b.c|{'s':{}}|{'s':{'b':{}}}",
        "s.a|s.*.a|{'s':{'a':1,'m':{},'n':{}}}|{'s':{'m':{'a':1},'n':{'a':1}}}",
        "s.*.a|s.*.b|{'s':{'m':{'a':1},'n':{'a':2}}}|{'s':{'m':{'b':1},'n':{'b':2}}}",
        "**.a|**.b|{'a':1,'s':[{'t':{'a':2}}]}|{'s':[{'t':{'b':2}}],'b':1}",
        "p:x.a|p:x.b|{'p':[{'type':'x','a':1},{'a':2}]}|{'p':[{'type':'x','b':1},{'a':2}]}",
        "memories.a|memories.b.c|{'memories':{}}|{'memories':{}}"
      })
  void aValueMovesWithinEachRecordThatThePathsShare(String from, String to, String was, String is) {
    assertThat(after(Migration.move(from, to), was)).isEqualTo(is);
  }

  @Test
  void aMoveNeverOverwrites() {
    assertThatThrownBy(() -> after(Migration.move("s.a", "s.b"), "{'s':{'a':1,'b':2}}"))
        .hasMessage("Moving s.a overwrites s.b.");
  }

  @Test
  void aKeyOrTheRecordsOfOneTypeAreRemoved() {
    assertThat(after(Migration.remove("s.a"), "{'s':{'a':1,'b':2}}")).isEqualTo("{'s':{'b':2}}");
    assertThat(
            after(
                Migration.remove("s.p:x"),
                "{'s':[{'p':{'type':'x'}},{'p':{'type':'y'}},{'p':[{'type':'x'},1]}]}"))
        .isEqualTo("{'s':[{},{'p':{'type':'y'}},{'p':[1]}]}");
  }

  enum Pace {
    BEST_SPEED
  }

  record Order(Pace pace, List<Integer> path) {}

  @Test
  void aNewValueIsWrittenAsASaveWouldHoldIt() {
    Object value =
        Map.of(Pace.BEST_SPEED, List.of(new Order(Pace.BEST_SPEED, List.of(1)), true, 2L, "x"));
    assertThat(after(Migration.add("s.a", value), "{'s':[{},{'a':0}]}"))
        .isEqualTo(
            "{'s':[{'a':{'best-speed':[{'pace':'best-speed','path':[1]},true,2,'x']}},{'a':0}]}");
  }

  @Test
  void namesAndValuesChangeAndGapsStay() {
    assertThat(after(Migration.renameValue("*", "a", "b"), "{'s':['a',null,'c'],'t':'a','u':null}"))
        .isEqualTo("{'s':['b',null,'c'],'t':'b','u':null}");
    assertThat(
            after(Migration.convert("s", old -> List.of(old)), "{'s':{'a':[null],'b':null},'t':1}"))
        .isEqualTo("{'s':[{'a':[null],'b':null}],'t':1}");
  }

  @Test
  void anEditReachesRecordsInsideEachOther() {
    Migration edit = Migration.edit("**.s", (record, scenario) -> record.put("p", Pace.BEST_SPEED));
    assertThat(after(edit, "{'s':{'s':{'n':null}}}"))
        .isEqualTo("{'s':{'s':{'n':null,'p':'best-speed'},'p':'best-speed'}}");
  }
}
