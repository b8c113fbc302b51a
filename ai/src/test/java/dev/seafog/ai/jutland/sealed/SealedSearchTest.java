package dev.seafog.ai.jutland.sealed;

import static dev.seafog.ai.jutland.sealed.Players.hexes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.io.Resources;
import dev.seafog.ai.jutland.Announcement;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.sealed.SealedSearch.Stage;
import dev.seafog.core.BadInputException;
import dev.seafog.core.chart.HexChart;
import dev.seafog.tables.jutland.Weather;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Honest games, through the public API. */
class SealedSearchTest {
  @Test
  void theUsualBoardHasTheNamesAndDistancesOfTheBox() {
    HexChart board = Terms.DEFAULTS.board();
    assertThat(
            Stream.of("Scapa Flow", "Cromarty", "Rosyth")
                .map(base -> board.distance(board.hex(base), board.hex("BB16"))))
        .containsExactly(27, 27, 24);
    assertThat(board.bySea().neighbours(board.hex("Z9")))
        .containsExactlyInAnyOrderElementsOf(hexes("Z8 Z10 Y9 Y10 AA8 AA9"));
    assertThat(board.hexes()).hasSize(30 * 50).containsAll(hexes("A1 A50 B1 B50 DD1 DD50"));
  }

  @Test
  void j6j8AHexThatWasOnlyPassedThroughIsAContact() {
    Players players = new Players();
    assertThat(
            players
                .turn(
                    "form heavy K9 Beatty; move Beatty K10",
                    "form heavy K12 Hipper; move Hipper K11")
                .contacts())
        .isEmpty();
    assertThat(players.turn("move Beatty K11", "move Hipper K10").contacts())
        .isEqualTo(hexes("K10 K11"));
    assertThat(players.findings(Side.GERMAN)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"clear, K9 K10", "hazy, K10", "poor, ''"})
  void j7WhatAZeppelinFindsDependsOnTheWeather(String weather, String found) {
    Players players = new Players("weather = \"d6\\n1-6 " + weather + "\"");
    Report report =
        players.turn(
            "form heavy K9 Beatty; move Beatty K10", "form zeppelin K12 L11; move L11 K11 K10");
    assertThat(report.contacts()).isEqualTo(hexes(found));
    assertThat(players.findings(Side.BRITISH)).isEmpty();
  }

  @Test
  void j7BothKnowTheWeatherBeforeTheyPlotAndItLastsAsAgreed() {
    Players players =
        new Players(
            "weather = \"d6\\n1-2 clear\\n3-4 hazy\\n5-6 poor\"",
            "weather-turns = 2",
            "british-marks = 1",
            "german-marks = 1");
    players.turn("form heavy K9 Beatty", "form heavy K12 Hipper");
    Set<Weather> seen = EnumSet.noneOf(Weather.class);
    // Twenty fair rolls are all alike once in a thousand million games.
    for (int turn = 2; turn <= 40; turn++) {
      Weather weather = players.british.weather().orElseThrow();
      assertThat(players.german.weather()).contains(weather);
      assertThat(players.turn("", "").weather()).isEqualTo(weather);
      if (turn % 2 == 0) {
        assertThat(players.british.reports().get(turn - 2).weather()).isEqualTo(weather);
      }
      seen.add(weather);
    }
    assertThat(seen).hasSizeGreaterThan(1);
  }

  @Test
  void j11TheGermanAnnouncesHeavyShipsRaisingSteamOrLeavingPort() {
    Announcement raising = new Announcement(true, false);
    Players players = new Players("german-steam = 2");
    assertThat(
            players
                .turn(
                    "form heavy K9 B", "form heavy K12 Hipper; form light K12 Scouts; steam Scouts")
                .steam())
        .isEqualTo(Announcement.QUIET);
    assertThat(
            Stream.of("steam Hipper", "move Scouts K13", "", "move Hipper K13", "move Hipper K14")
                .map(orders -> players.turn("", orders).steam()))
        .containsExactly(
            raising,
            raising,
            Announcement.QUIET,
            new Announcement(false, true),
            Announcement.QUIET);
    assertThat(players.findings(Side.BRITISH)).isEmpty();
  }

  @Test
  void forcesSplitJoinAndAreLostOrDisplacedInBattle() {
    Players players = new Players();
    players.turn(
        "form heavy K9 Beatty; move Beatty K10",
        "form heavy K12 Hipper; form zeppelin K12 L11; lost L11");
    players.turn(
        "split Beatty light 1st Light Cruisers; move 1st Light Cruisers K10 K11",
        "move Hipper K11");
    players.turn(
        "place 1st K10; join 1st Beatty",
        "split Hipper heavy Blücher; lost blucher; place Hipper K13; move Hipper K14");
    assertThat(players.british.forces()).extracting(TaskForce::name).containsExactly("Beatty");
    assertThat(players.findings(Side.BRITISH)).isEmpty();
    assertThat(players.british.audit().log())
        .contains(
            "German turn 3: Blücher (heavy) splits from Hipper; Blücher is lost; Hipper is placed in K13 after a battle; Hipper K13-K14.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "form heavy K9 New | must start at K12, not at K9 (J10)",
        "form light K12 hipper | more than one force called",
        "move Hipper K13 | it must first raise steam (J11)",
        "steam Hipper; move Hipper K13 | no steam until turn 3",
        "steam Hipper Hipper | raising steam already",
        "steam L11 | needs no more steam",
        "move U32 K13 | at most 0 on turn 1",
        "move L11 K13 K14 K15 | at most 2",
        "move L11 K14 | cannot go from K12 to K14",
        "move L11 K51 | \"K51\" is not allowed",
        "split Scouts heavy New | no heavy force can split",
        "join Hipper Scouts | a light force holds no heavy one",
        "join Hipper Hipper | cannot join itself",
        "steam Hipper; join Scouts Hipper | until both have steam up",
        "lost Hipper | never been in contact",
        "place L11 K13 | not in contact last turn",
        "mvoe Hipper K13 | Did you mean \"move\"?",
      })
  void j10j11OrdersThatBreakTheTermsAreRefused(String orders, String reason) {
    Players players = new Players("german-steam = 2");
    players.request("form heavy K9 Beatty");
    String before = players.german.save();
    String forces =
        "form heavy K12 Hipper; form light K12 Scouts; form zeppelin K12 L11; form submarine K12 U32;";
    assertThatThrownBy(() -> players.german.plot(Players.orders(forces + orders)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(reason);
    assertThat(players.german.save()).isEqualTo(before);
  }

  @Test
  void aBattleDisplacesAForceOnceAndNotFar() {
    Players players = new Players("german-bases = [\"K9\"]");
    players.turn("form heavy K9 Beatty", "form heavy K9 Hipper");
    ImmutableMap.of(
            "place Beatty K12", "2 hexes at most",
            "place Beatty K11; place Beatty K13", "once already",
            "place Beatty K11; split Beatty light New; place New K13", "once already",
            "move Beatty K10; place Beatty K11", "before it moves")
        .forEach(
            (orders, reason) ->
                assertThatThrownBy(() -> players.request(orders)).hasMessageContaining(reason));
  }

  @Test
  void thePlayersMayAgreeOnACoastAndOnUncheckedSpeeds() {
    Terms terms =
        Terms.read(
            "board = 'bay.toml'\nbritish-bases = 'A1'\ngerman-bases = 'A5'\nbritish-steam = 0\ncheck-speeds = false",
            name -> "layout = 'rows'\nshifted = 'even'\nnames = 'diagonals'\nterrain = '...#.'");
    Players players = new Players(terms);
    assertThat(players.german.terms()).isEqualTo(terms);
    assertThat(players.german.terms().describe())
        .anyMatch(line -> line.replace(" ", "").equals("...#."));
    assertThat(players.british.preview(Players.orders("form light A1 Scouts; move Scouts A2 A3")))
        .extracting(f -> f.hex().name())
        .containsExactly("A3");
    assertThatThrownBy(() -> players.request("form light A1 Scouts; move Scouts A2 A3 A4"))
        .hasMessageContaining("cannot go from A3 to A4");
  }

  @Test
  void anEndingMayCrossAMessageOnTheWay() {
    Players players = new Players();
    players.turn("form heavy K9 Beatty", "form heavy K12 Hipper");
    players.request("move Beatty K10");
    players.british.end();
    players.german.plot(List.of("move Hipper K11"));
    players.german.receive(players.british.outgoing());
    assertThat(players.german.stage()).isEqualTo(Stage.END);
    assertThat(players.german.outgoing()).doesNotContain("opening");
    assertThatThrownBy(() -> players.german.plot(List.of())).hasMessageContaining("has ended");

    assertThat(players.findings(Side.BRITISH)).isEmpty();
    assertThat(players.british.stage()).isEqualTo(Stage.AUDIT);
    assertThat(players.german.audit()).isEqualTo(players.british.audit());
    assertThat(players.german.audit().log())
        .contains("The game ended without the British report for turn 2.");
    assertThat(players.german.audit().unreported().orElseThrow().contacts()).isEmpty();
  }

  @Test
  void j8TheAuditShowsAContactThatTheBritishSawAndDidNotReport() {
    Players players = new Players();
    players.turn("form heavy K9 Beatty; move Beatty K10", "form heavy K12 Hipper; move Hipper K11");
    players.request("move Beatty K11");
    players.german.plot(List.of("stay"));
    String beforeTheAnswer = players.british.save();
    Report seen = players.british.receive(players.german.outgoing()).orElseThrow();
    players.british = SealedSearch.resume(beforeTheAnswer);

    assertThat(players.findings(Side.GERMAN)).isEmpty();
    assertThat(seen.contacts()).isEqualTo(hexes("K11"));
    assertThat(players.german.audit().unreported()).contains(seen);
    assertThat(players.german.audit().log()).last().asString().contains("CONTACT in K11");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "form heavy K9 Beatty; steam Beatty",
        "form heavy K9 Beatty;steam Beatty;",
        "form heavy K9 Beatty # the battlecruisers; lost Beatty\nsteam Beatty#now",
        "#1\r\nform heavy K9 \"Beatty\"\r\n; steam Beatty # \"soon"
      })
  void semicolonsLineEndsAndCommentsAreNoPartOfAName(String typed) {
    SealedSearch british = new Players("british-steam = 2").british;
    assertThat(british.preview(List.of(typed)))
        .isEqualTo(british.preview(List.of("form heavy K9 Beatty", "steam Beatty")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Beatty, steam Beatty", "Beatty // fast", "Force #2", "A move K10"})
  void aNameThatLooksLikeASlipNeedsQuotationMarks(String name) {
    Players players = new Players();
    assertThatThrownBy(() -> players.british.plot(List.of("form heavy K9 " + name)))
        .hasMessageContaining("quotation marks");
    players.turn("form heavy K9 \"" + name + "\"", "form heavy K12 \"A; B\"");
    players.turn("move \"" + name + "\" K10", "move \"A; B\" K11");
    assertThat(players.british.forces().get(0).name()).isEqualTo(name);
    assertThat(players.findings(Side.BRITISH)).isEmpty();
  }

  @Test
  void aSaveThatIsSpoiltIsRefused() {
    Players players = new Players();
    players.turn("form heavy K9 Beatty", "form heavy K12 Hipper");
    String save = players.german.save();
    assertThatThrownBy(() -> SealedSearch.resume(save.replace("Hipper", "Scheer")))
        .hasMessageContaining("damaged");
    assertThatThrownBy(() -> SealedSearch.resume(save.replace("\"german\"", "\"british\"")))
        .hasMessageContaining("damaged");
    assertThatThrownBy(() -> SealedSearch.resume(save.substring(0, 500)))
        .hasMessageContaining("cut off");
    assertThatThrownBy(() -> SealedSearch.resume(save.replace("\"format\":1", "\"format\":2")))
        .hasMessageContaining("newer Seafog");
    assertThatThrownBy(() -> SealedSearch.resume("{}")).hasMessageContaining("not a sealed search");
  }

  /** The files were saved in format 1, in the middle of turn 2. The audit remakes their bytes. */
  @Test
  void aGameSavedInFormatOneCanBeFinished() throws IOException {
    Players players = new Players();
    players.british = SealedSearch.resume(resource("british.json"));
    players.german = SealedSearch.resume(resource("german.json"));
    assertThat(players.british.receive(players.german.outgoing()).orElseThrow().contacts())
        .isEqualTo(hexes("K10 K11"));
    assertThat(players.findings(Side.GERMAN)).isEmpty();
  }

  private static String resource(String name) throws IOException {
    return Resources.toString(
        Resources.getResource(SealedSearchTest.class, name), StandardCharsets.UTF_8);
  }

  @Test
  void saysWhatToAddWhenBouncyCastleIsMissing() throws Exception {
    List<URL> path = new ArrayList<>();
    for (String entry :
        Splitter.on(File.pathSeparator).split(System.getProperty("java.class.path"))) {
      if (!entry.contains("bcprov")) {
        path.add(Path.of(entry).toUri().toURL());
      }
    }
    try (URLClassLoader loader =
        new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      var accept = loader.loadClass(SealedSearch.class.getName()).getMethod("accept", String.class);
      String offer = SealedSearch.offer(Terms.DEFAULTS).outgoing();
      assertThatThrownBy(() -> accept.invoke(null, offer))
          .cause()
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("org.bouncycastle:bcprov-jdk18on");
    }
  }
}
