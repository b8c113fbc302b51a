package dev.seafog.ai.jutland.sealed;

import static dev.seafog.ai.jutland.sealed.Players.hexes;
import static dev.seafog.ai.jutland.sealed.Players.marks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.Announcement;
import dev.seafog.ai.jutland.Side;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** J8: each cheat is made on turn 2, by a program altered for it, and the other side audits. */
class AuditTest {
  private static Players afterTurnOne(String... terms) {
    Players players = new Players(terms);
    players.turn("form heavy K9 Fleet", "form heavy K12 Fleet");
    return players;
  }

  private static String home(Side side) {
    return side == Side.BRITISH ? "K9" : "K12";
  }

  private static TurnOrders track(String hexes, TurnOrders.Change... changes) {
    return new TurnOrders(List.of(changes), ImmutableMap.of("Fleet", hexes(hexes)));
  }

  private static List<String> cheat(Players players, Side side, TurnOrders plot, String marks) {
    if (side == Side.GERMAN) {
      players.request("");
    }
    players.forge(side, plot, marks(marks));
    return players.findings(side.enemy());
  }

  private static void assertNamed(List<String> findings, Side side, String text) {
    assertThat(findings)
        .singleElement()
        .asString()
        .startsWith("The " + side.title() + " player, turn 2: ")
        .contains(text);
  }

  @ParameterizedTest
  @EnumSource
  void theMeansOfCheatingPassesWhenItIsUsedHonestly(Side side) {
    assertThat(cheat(afterTurnOne(), side, track(home(side)), home(side))).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void namesAPlayerWhoProbedExtraHexes(Side side) {
    assertNamed(
        cheat(afterTurnOne(), side, track(home(side)), home(side) + " M5 M6"),
        side,
        "Extra hexes were probed: the search held 2 that no force marked.");
  }

  @ParameterizedTest
  @EnumSource
  void namesAPlayerWhoLeftAShipOutOfTheSearch(Side side) {
    assertNamed(
        cheat(afterTurnOne(), side, track(home(side)), ""),
        side,
        "A force was hidden: the search left out " + home(side));
  }

  @ParameterizedTest
  @EnumSource
  void namesAPlayerWhoLeftAShipOutOfThePlot(Side side) {
    assertNamed(
        cheat(afterTurnOne(), side, new TurnOrders(List.of(), Map.of()), ""),
        side,
        "Fleet vanished");
  }

  @ParameterizedTest
  @EnumSource
  void namesAPlayerWhoSankAShipThatNeverMetTheEnemy(Side side) {
    TurnOrders plot = new TurnOrders(List.of(new TurnOrders.Lost("Fleet")), Map.of());
    assertNamed(cheat(afterTurnOne(), side, plot, ""), side, "never been in contact");
  }

  @ParameterizedTest
  @CsvSource({
    "BRITISH, K9 K10 K11, may move at most 1",
    "GERMAN, K12 K13 K14, may move at most 1",
    "BRITISH, K9 K11, cannot go from K9 to K11",
    "GERMAN, K14, jumped from K12 to K14"
  })
  void namesAPlayerWhoMovedTooFar(Side side, String hexes, String text) {
    assertNamed(cheat(afterTurnOne(), side, track(hexes), hexes), side, text);
  }

  @Test
  void j10NamesAPlayerWhoseForceAppeared() {
    TurnOrders unannounced =
        new TurnOrders(List.of(), ImmutableMap.of("Fleet", hexes("K9"), "New", hexes("M5")));
    assertNamed(
        cheat(afterTurnOne(), Side.BRITISH, unannounced, "K9 M5"),
        Side.BRITISH,
        "appeared from nowhere");
    TurnOrders late =
        track("K12", new TurnOrders.Formed("New", TaskForce.Kind.LIGHT, hexes("K12").get(0)));
    assertNamed(
        cheat(afterTurnOne(), Side.GERMAN, late, "K12"), Side.GERMAN, "cannot appear after turn 1");
  }

  @Test
  void j11NamesAPlayerWhoSailedWithoutSteam() {
    assertNamed(
        cheat(afterTurnOne("british-steam = 5"), Side.BRITISH, track("K9 K10"), "K9 K10"),
        Side.BRITISH,
        "must first raise steam");
  }

  @Test
  void j11NamesAGermanWhoKeptQuietAboutSteam() {
    assertNamed(
        cheat(
            afterTurnOne("german-steam = 3"),
            Side.GERMAN,
            track("K12", new TurnOrders.Steaming("Fleet")),
            "K12"),
        Side.GERMAN,
        "The announcement of steam was false");
  }

  @Test
  void j7NamesAGermanWhoseZeppelinSawInPoorWeather() {
    Players players = new Players("weather = \"d6\\n1-6 poor\"");
    players.turn("form heavy K9 Fleet", "form zeppelin K12 Fleet");
    assertNamed(
        cheat(players, Side.GERMAN, track("K12 K11"), "K12 K11"),
        Side.GERMAN,
        "Extra hexes were probed");
  }

  @Test
  void namesAGermanWhoUsedAWrongKeyAndNotTheBritishWhoSoMissedAContact() {
    Players players = new Players("german-bases = [\"K9\"]");
    assertThat(players.turn("form heavy K9 Fleet", "form heavy K9 Fleet").contacts()).hasSize(1);
    players.request("");
    Transcript game = players.state(Side.GERMAN).game();
    Sealed sealed = new Sealed(Secret.fresh(), track("K9").write());
    byte[] body =
        new Round(game, sealed.secret())
            .answer(sealed.plot(), marks("K9"), Announcement.QUIET)
            .rest(0);
    Message otherKey = new Round(game, Secret.fresh()).answer("", marks(""), Announcement.QUIET);
    int start = Transcript.SEALED_AT + 1;
    int length = game.terms().britishMarks() * Round.ELEMENT_BYTES;
    System.arraycopy(otherKey.part(start, length), 0, body, start, length);
    players.forge(Side.GERMAN, game.last().next(body), sealed);

    assertThat(players.british.receive(players.german.outgoing()).orElseThrow().contacts())
        .isEmpty();
    assertNamed(players.findings(Side.BRITISH), Side.GERMAN, "wrong key");
  }

  /** Plays turn 2 up to the answer, and has the British send a report of their own making. */
  private static Players reporting(
      String germanBase, BiFunction<Transcript, Secret, Message> report) {
    Players players = new Players("german-bases = [\"" + germanBase + "\"]");
    players.turn("form heavy K9 Fleet", "form heavy " + germanBase + " Fleet");
    players.request("");
    players.german.plot(List.of());
    players.forge(Side.BRITISH, players.state(Side.GERMAN).game().last());
    PlayerEnd british = players.state(Side.BRITISH);
    players.forge(Side.BRITISH, report.apply(british.game(), british.turns().get(2).secret()));
    return players;
  }

  @Test
  void namesABritishPlayerWhoKeptQuietAboutAContact() {
    Players players = reporting("K9", (game, secret) -> new Round(game, secret).report(marks("")));
    assertThat(players.german.receive(players.british.outgoing()).orElseThrow().contacts())
        .isEmpty();
    assertNamed(
        players.findings(Side.GERMAN), Side.BRITISH, "it gave none, and the search found K9.");
  }

  /** The refusal is the same whether the guess is right or wrong, so guessing teaches nothing. */
  @ParameterizedTest
  @ValueSource(strings = {"K12", "K13"})
  void refusesAnInventedContactAtOnce(String guess) {
    Players players =
        reporting(
            "K12",
            (game, secret) ->
                game.last()
                    .next(secret.derive("weather"), Message.hash(), game.bitmap(hexes(guess))));
    assertThatThrownBy(() -> players.german.receive(players.british.outgoing()))
        .hasMessage(
            "The British player, turn 2: this report announces a contact that the search did not find.");
  }

  @Test
  void refusesAChangedShareOfTheWeatherAtOnce() {
    Players players = afterTurnOne();
    players.request("");
    players.german.plot(List.of());
    Transcript game = players.state(Side.GERMAN).game();
    Message report = game.last().next(new byte[32], Message.hash(), game.bitmap(List.of()));
    assertThatThrownBy(() -> players.german.receive(Envelope.write(report)))
        .hasMessageContaining(
            "changed their share of the weather roll in the British report for turn 2");
  }

  @ParameterizedTest
  @EnumSource
  void namesAPlayerWhoRefusesToOpen(Side side) {
    SealedSearch honest = afterTurnOne().of(side.enemy());
    assertThatThrownBy(honest::audit).hasMessageContaining("after you end the game");
    honest.end();
    assertThat(honest.audit().findings())
        .containsExactly(
            new Audit.Finding(side, 1, "This turn, and any after it, has not been opened."));
  }

  private static List<String> opening(Side side, UnaryOperator<List<Sealed>> altered) {
    Players players = afterTurnOne();
    players.turn("", "");
    PlayerEnd cheat = players.state(side);
    SealedSearch honest = players.of(side.enemy());
    honest.receive(
        Envelope.write(
            Sealed.opening(side, cheat.game().last().game(), altered.apply(cheat.turns()))));
    honest.end();
    return Lists.transform(honest.audit().findings(), Object::toString);
  }

  @ParameterizedTest
  @EnumSource
  void namesAPlayerWhoOpensOnlySomeTurns(Side side) {
    assertNamed(opening(side, turns -> turns.subList(0, 2)), side, "has not been opened");
  }

  @ParameterizedTest
  @EnumSource
  void namesAPlayerWhoOpensAnotherPlotOrSecret(Side side) {
    assertNamed(
        opening(
            side,
            t -> List.of(t.get(0), t.get(1), new Sealed(t.get(2).secret(), track("M5").write()))),
        side,
        "not what was sealed");
    assertNamed(
        opening(
            side, t -> List.of(t.get(0), t.get(1), new Sealed(Secret.fresh(), t.get(2).plot()))),
        side,
        "not what was sealed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "[", "null", "{\"tracks\":{\"Fleet\":[\"ZZ9\"]}}"})
  void namesAPlayerWhoSealedNonsense(String plot) {
    Players players = afterTurnOne();
    Sealed sealed = new Sealed(Secret.fresh(), plot);
    Round round = new Round(players.state(Side.BRITISH).game(), sealed.secret());
    players.forge(Side.BRITISH, round.request(plot, marks("K9")), sealed);
    assertNamed(players.findings(Side.GERMAN), Side.BRITISH, "not a plot");
  }

  @Test
  void checksEveryByteEvenWhereNoHexIsAffected() {
    Players players = afterTurnOne();
    Transcript game = players.state(Side.BRITISH).game();
    Sealed sealed = new Sealed(Secret.fresh(), track("K9").write());
    byte[] rest = new Round(game, sealed.secret()).request(sealed.plot(), marks("K9")).rest(32);
    players.forge(Side.BRITISH, game.last().next(new byte[32], rest), sealed);
    assertNamed(players.findings(Side.GERMAN), Side.BRITISH, "was not made from the secret");
  }
}
