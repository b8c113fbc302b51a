package dev.seafog.ai.jutland.sealed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.BaseEncoding;
import com.google.common.primitives.Bytes;
import dev.seafog.ai.jutland.Side;
import dev.seafog.core.BadInputException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What is taken, what is refused, and that a refusal changes nothing. */
class MessagesTest {
  private final Players players = new Players();

  private static void assertRefused(SealedSearch end, String text, String reason) {
    String before = end.save();
    assertThatThrownBy(() -> end.receive(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(reason);
    assertThat(end.save()).isEqualTo(before);
  }

  /** Returns a text of two messages: the confirmation and the first request. */
  private String firstRequest() {
    players.british.plot(List.of("form heavy K9 Beatty"));
    return players.british.outgoing();
  }

  static Stream<UnaryOperator<String>> journeys() {
    return Stream.of(
        text -> text.replace("\n", "\r\n"),
        text -> text.replace("\n", " "),
        text -> text.replaceAll("(?m)^", "> > "),
        text -> text.replace("\n", "").replaceAll(".{11}", "$0\n> "),
        text -> text.replaceAll(".{30}", "$0=\r\n"),
        text -> text.replaceAll(".{9}", "$0\u200B\u00A0"),
        text -> "\uFEFFGrüße!\n```\n" + text + "```\n-- \nSent from the bridge");
  }

  @ParameterizedTest
  @MethodSource("journeys")
  void survivesEmailAndChat(UnaryOperator<String> journey) {
    players.german.receive(journey.apply(firstRequest()));
    assertThat(players.state(Side.GERMAN).game()).isEqualTo(players.state(Side.BRITISH).game());
  }

  @Test
  void takesWhatIsNewFromAThreadThatQuotesOldMessagesEvenCutShort() {
    String old = firstRequest();
    players.german.receive(old);
    players.german.plot(List.of("form heavy K12 Hipper"));
    players.british.receive(players.german.outgoing());
    players.british.plot(List.of());
    String quoted =
        players.german.outgoing()
            + new Players().german.outgoing()
            + old.substring(0, old.length() - 200);
    assertThat(
            players.german.receive(players.british.outgoing() + quoted.replaceAll("(?m)^", "> ")))
        .isPresent();
    assertThat(players.german.stage()).isEqualTo(SealedSearch.Stage.PLOT);
  }

  @Test
  void refusesAChangeToAnyByte() {
    players.german.receive(players.british.outgoing());
    firstRequest();
    byte[] bytes = players.state(Side.BRITISH).game().last().bytes();
    for (int i = 0; i < bytes.length; i++) {
      byte[] changed = bytes.clone();
      changed[i] ^= (byte) (1 << (i % 8));
      assertRefused(
          players.german,
          "BEGINSEAFOGSEARCH" + BaseEncoding.base64().encode(changed) + "ENDSEAFOGSEARCH",
          "damaged");
    }
  }

  @Test
  void takesNothingFromATextInWhichOneNewMessageIsCutOff() {
    String text = firstRequest();
    for (int lost = 20; lost < 30; lost++) {
      assertRefused(players.german, text.substring(0, text.length() - lost), "damaged");
    }
    assertRefused(players.german, text.substring(100), "damaged");
  }

  @Test
  void refusesARepeat() {
    String text = firstRequest();
    players.german.receive(text);
    assertRefused(players.german, text, "You already have the British request for turn 1");
  }

  @Test
  void refusesAMessageOutOfTurn() {
    String text = firstRequest();
    assertRefused(
        players.german,
        text.substring(text.lastIndexOf("BEGINSEAFOG")),
        "but the British confirmation comes first");
  }

  @Test
  void refusesOtherTexts() {
    assertRefused(players.german, new Players().british.outgoing(), "from another game");
    assertRefused(players.german, players.german.outgoing(), "your own side's message");
    assertRefused(players.german, "See you on Tuesday", "There is no message here");
    assertRefused(players.german, "x".repeat(8_000_001), "8,000,000 characters at most");
    assertThatThrownBy(() -> SealedSearch.accept(players.german.outgoing()))
        .hasMessageContaining("A game starts with");
    String offers =
        SealedSearch.offer(Terms.DEFAULTS).outgoing()
            + SealedSearch.offer(Terms.DEFAULTS).outgoing();
    assertThatThrownBy(() -> SealedSearch.accept(offers))
        .hasMessageContaining("more than one game");
  }

  @Test
  void theGermanAnswersOneRequestATurn() {
    SealedSearch twin = SealedSearch.resume(players.british.save());
    twin.plot(List.of("form heavy A17 Jellicoe"));
    players.german.receive(firstRequest());
    assertRefused(players.german, twin.outgoing(), "this is a different one");
    players.german.plot(List.of("form heavy K12 Hipper"));
    String answer = players.german.outgoing();

    assertRefused(players.german, twin.outgoing(), "this is a different one");
    assertThatThrownBy(() -> players.german.plot(List.of()))
        .hasMessageContaining("cannot plot until");
    assertThat(SealedSearch.resume(players.german.save()).outgoing()).isEqualTo(answer);
    assertRefused(twin, answer, "does not follow");
  }

  @Test
  void refusesWhatHasAGoodChecksumButIsBadlyMade() {
    players.german.receive(players.british.outgoing());
    Message last = players.state(Side.GERMAN).game().last();
    int size = 64 + 6 * 33;
    assertRefused(players.german, Envelope.write(last.next(new byte[size + 33])), "agreed size");
    assertRefused(players.german, Envelope.write(last.next(new byte[size])), "not on the curve");
    Message opening = Message.first(Message.Kind.BRITISH_OPENING, last.game(), new byte[40]);
    assertRefused(players.german, Envelope.write(opening), "not as Seafog makes one");
    assertRefused(players.german, altered(last, 0, 2), "in format 2");
    assertRefused(players.german, altered(last, 1, 9), "of no kind");
    assertRefused(players.german, altered(last, 1, 4), "of no kind");

    players.request("form heavy K9 Beatty");
    Message request = players.state(Side.BRITISH).game().last();
    assertRefused(
        players.british,
        Envelope.write(request.next(new byte[size + 1 + 12 * 16])),
        "not on the curve");
  }

  private static String altered(Message message, int at, int value) {
    byte[] content = Arrays.copyOf(message.bytes(), message.bytes().length - 32);
    content[at] = (byte) value;
    byte[] bytes = Bytes.concat(content, Message.hash(content));
    return "BEGINSEAFOGSEARCH" + BaseEncoding.base64().encode(bytes) + "ENDSEAFOGSEARCH";
  }

  @Test
  void anOfferCannotMakeTheGermanReadAFile() {
    byte[] terms = "{\"board\":\"board.toml\"}".getBytes(StandardCharsets.UTF_8);
    assertThatThrownBy(
            () -> SealedSearch.accept(Envelope.write(Round.offer(Secret.fresh(), terms))))
        .hasMessageContaining("board: This value does not fit");
  }
}
