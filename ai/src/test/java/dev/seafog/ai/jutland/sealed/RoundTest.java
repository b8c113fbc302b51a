package dev.seafog.ai.jutland.sealed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import com.google.common.hash.HashCode;
import dev.seafog.ai.format.Json;
import dev.seafog.ai.jutland.Announcement;
import dev.seafog.ai.jutland.Marks;
import dev.seafog.ai.jutland.Side;
import dev.seafog.core.chart.Hex;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

/** J8: the set intersection itself. */
class RoundTest {
  private static final Terms TERMS = Players.terms("british-marks = 10", "german-marks = 16");
  private static final Secret ONE = new Secret("01".repeat(32));
  private static final Secret TWO = new Secret("02".repeat(32));

  private static Transcript start() {
    Transcript game =
        Transcript.of(Round.offer(ONE, Json.write(TERMS).getBytes(StandardCharsets.UTF_8)));
    game = game.plus(new Round(game, TWO).agreement());
    return game.plus(new Round(game, ONE).agreement());
  }

  private static Transcript round(Transcript before, Marks british, Marks german, long seed) {
    Secret asker = Secret.of(ONE.derive("test " + seed));
    Secret answerer = Secret.of(TWO.derive("test " + seed));
    Transcript game = before.plus(new Round(before, asker).request("", british));
    game = game.plus(new Round(game, answerer).answer("", german, Announcement.QUIET));
    Message report = new Round(game, asker).report(british);
    assertThat(new Round(game, answerer).bearsOut(report, german)).isTrue();
    return game.plus(report);
  }

  /** Thirty hexes from both ends of the board, so that the two sides' marks often overlap. */
  @Provide
  Arbitrary<Set<Hex>> hexes() {
    List<Hex> all = TERMS.board().hexes();
    return Arbitraries.of(
            Stream.concat(all.stream().limit(15), all.stream().skip(all.size() - 15)).toList())
        .set();
  }

  @Property(seed = "1916", tries = 100)
  void j8FindsExactlyTheHexesThatTheOpenComparisonDoes(
      @ForAll("hexes") @Size(max = 10) Set<Hex> british,
      @ForAll("hexes") @Size(max = 16) Set<Hex> german,
      @ForAll long seed) {
    Marks ours = new Marks(List.copyOf(british));
    Marks theirs = new Marks(List.copyOf(german));
    assertThat(round(start(), ours, theirs, seed).report(1).contacts())
        .isEqualTo(ours.contacts(theirs))
        .isEqualTo(british.stream().filter(german::contains).sorted().toList());
  }

  @Test
  void j8AMessageIsOneSizeHoweverManyHexesAreMarked() {
    List<Hex> all = TERMS.board().hexes();
    Set<List<Integer>> sizes = new HashSet<>();
    for (int count : new int[] {0, 1, 7, 10}) {
      Transcript game =
          round(
              start(),
              new Marks(all.subList(0, count)),
              new Marks(all.subList(0, count * 16 / 10)),
              count);
      assertThat(game.report(1).contacts()).hasSize(count);
      sizes.add(game.messages().stream().map(message -> Envelope.write(message).length()).toList());
    }
    assertThat(sizes).hasSize(1);
  }

  @Test
  void j8TheSameMarksOnTwoTurnsGiveUnrelatedMessages() {
    Players players = new Players();
    players.turn("form heavy K9 Beatty", "form heavy K12 Hipper; form zeppelin K12 L11");
    players.turn("", "");
    List<Message> sent = players.state(Side.GERMAN).game().messages();
    // No eight bytes of one turn's bodies come again anywhere in the next's.
    assertThat(runs(sent.subList(3, 5)))
        .hasSizeGreaterThan(600)
        .doesNotContainAnyElementsOf(runs(sent.subList(6, 8)));
  }

  private static Set<HashCode> runs(List<Message> messages) {
    return messages.stream()
        .flatMap(
            m ->
                IntStream.rangeClosed(0, m.bodyLength() - 8)
                    .mapToObj(i -> HashCode.fromBytes(m.part(i, 8))))
        .collect(Collectors.toSet());
  }

  @Test
  void j8WhereAHexStandsInAMessageSaysNothing() {
    Hex hex = Players.hexes("K9").get(0);
    Marks marks = new Marks(List.of(hex));
    Set<Integer> requestPlaces = new TreeSet<>();
    Set<Integer> tagPlaces = new TreeSet<>();
    Transcript start = start();
    for (int seed = 0; seed < 40; seed++) {
      Secret secret = Secret.of(ONE.derive("test " + seed));
      Round british = new Round(start, secret);
      Message request = british.request("", marks);
      Round german = new Round(start.plus(request), secret);
      List<HashCode> tags = Round.tags(german.answer("", marks, Announcement.QUIET), TERMS);
      assertThat(Lists.transform(tags, HashCode::toString)).isSorted().doesNotHaveDuplicates();
      requestPlaces.add(Round.blinded(request, TERMS).indexOf(british.trace(Side.BRITISH, hex)));
      tagPlaces.add(tags.indexOf(german.trace(Side.GERMAN, hex)));
    }
    assertThat(requestPlaces).doesNotContain(-1).hasSizeGreaterThan(7);
    assertThat(tagPlaces).doesNotContain(-1).hasSizeGreaterThan(11);
  }

  @Test
  void j7MarksThatDoNotFitAreRefusedAndNeverDropped() {
    Players players = new Players("british-marks = 1", "german-marks = 6");
    assertThatThrownBy(() -> players.request("form heavy K9 Beatty; move Beatty K10"))
        .hasMessage("These orders mark 2 hexes, and the terms allow the British side 1.");
    players.request("form heavy K9 Beatty");
    String before = players.german.save();
    assertThatThrownBy(() -> players.german.plot(List.of("form zeppelin K12 L11")))
        .hasMessage("These orders mark 7 hexes, and the terms allow the German side 6.");
    assertThat(players.german.save()).isEqualTo(before);
  }
}
