package dev.seafog.ai.jutland.sealed;

import com.google.common.primitives.Longs;
import dev.seafog.ai.format.Json;
import dev.seafog.ai.jutland.Announcement;
import dev.seafog.ai.jutland.Side;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Immutables;
import dev.seafog.core.Require;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import dev.seafog.tables.jutland.Weather;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The messages that both players have, in order, with what anybody could work out from them.
 * Openings are not among them. Immutable.
 */
record Transcript(Terms terms, List<Message> messages) {
  /** Every body begins with a part of the weather roll: a commitment, a share, the other share. */
  static final int WEATHER_BYTES = Message.HASH_BYTES;

  /** In a request or an answer, the commitment to the side's plot comes next. */
  static final int SEALED_AT = WEATHER_BYTES + Message.HASH_BYTES;

  private static final int MAX_TERMS_BYTES = 100_000;

  /** Starts with the offer, and reads the terms from it. */
  static Transcript of(Message offer) {
    Require.that(
        offer.kind() == Message.Kind.OFFER,
        "This is %s. A game starts with the British offer of terms.",
        offer);
    try {
      Require.range("Their size", offer.bodyLength() - WEATHER_BYTES, 1, MAX_TERMS_BYTES);
      String json = new String(offer.rest(WEATHER_BYTES), StandardCharsets.UTF_8);
      return new Transcript(Json.read(json, Terms.class), List.of(offer));
    } catch (BadInputException e) {
      throw e.in("These terms cannot be used");
    }
  }

  /** Adds the next message, refusing any other, and one that is not well made. */
  Transcript plus(Message message) {
    int place = message.place();
    Require.that(
        place >= messages.size(),
        "You already have %s, and this is a different one. Each is taken once only.",
        message);
    Require.that(place == messages.size(), "This is %s, but %s comes first.", message, awaited());
    Require.that(
        message.follows(last()),
        "This is %s, but it does not follow from %s as you have it. Has one of you gone back to an"
            + " old copy of the game?",
        message,
        last());
    Require.that(
        message.turn() <= SealedSearch.MAX_TURNS,
        "A game may have %s turns at most.",
        SealedSearch.MAX_TURNS);
    Require.that(
        message.bodyLength() == bodyLength(message.kind()),
        "This is %s, but not of the agreed size.",
        message);
    if (place % 3 == 2) {
      Require.that(
          Arrays.equals(Message.hash(weatherPart(message)), weatherPart(messages.get(place - 2))),
          "The British player changed their share of the weather roll in %s.",
          message);
    }
    return new Transcript(terms, Immutables.plus(messages, message));
  }

  private int bodyLength(Message.Kind kind) {
    int elements = terms.britishMarks() * Round.ELEMENT_BYTES;
    return switch (kind) {
      case REQUEST -> SEALED_AT + elements;
      case ANSWER -> SEALED_AT + 1 + elements + terms.germanMarks() * Round.TAG_BYTES;
      case REPORT -> SEALED_AT + bitmapLength();
      default -> WEATHER_BYTES;
    };
  }

  private static byte[] weatherPart(Message message) {
    return message.part(0, WEATHER_BYTES);
  }

  Message last() {
    return messages.get(messages.size() - 1);
  }

  /** Returns the turn that is being played, which is 0 while the terms are agreed. */
  int turn() {
    return messages.size() / 3;
  }

  Message.Kind next() {
    return Message.Kind.at(messages.size());
  }

  /** Names the message that must come next. */
  String awaited() {
    return next().title(turn());
  }

  /** Returns the game as it stood before the message at a place was made. */
  Transcript before(int place) {
    return new Transcript(terms, messages.subList(0, place));
  }

  /** Returns the message in which a side sealed its plot for a turn, if it got so far. */
  Optional<Message> sealing(Side side, int turn) {
    int place = 3 * turn + (side == Side.BRITISH ? 0 : 1);
    return place < messages.size() ? Optional.of(messages.get(place)) : Optional.empty();
  }

  /** Returns a turn's weather, which both sides' shares in an earlier turn settled (J7). */
  Weather weather(int turn) {
    int rolled = (turn - 1) / terms.weatherTurns() * terms.weatherTurns();
    byte[] shares =
        Message.hash(
            weatherPart(messages.get(3 * rolled + 2)), weatherPart(messages.get(3 * rolled + 1)));
    return terms.weather().roll(Dice.seeded(Longs.fromByteArray(shares)));
  }

  /** Returns what a finished turn made known. */
  Report report(int turn) {
    Announcement steam = Round.steam(messages.get(3 * turn + 1));
    return new Report(turn, weather(turn), steam, contacts(messages.get(3 * turn + 2)));
  }

  /** Returns the hexes that a report announces. */
  List<Hex> contacts(Message report) {
    List<Hex> hexes = terms.board().hexes();
    return BitSet.valueOf(report.rest(SEALED_AT)).stream()
        .filter(bit -> bit < hexes.size())
        .mapToObj(hexes::get)
        .toList();
  }

  /** Writes hexes as a bit for each hex of the board, so that reports too are all one size. */
  byte[] bitmap(List<Hex> contacts) {
    BitSet bits = new BitSet();
    contacts.forEach(hex -> bits.set(Collections.binarySearch(terms.board().hexes(), hex)));
    return Arrays.copyOf(bits.toByteArray(), bitmapLength());
  }

  private int bitmapLength() {
    return (terms.board().hexes().size() + 7) / 8;
  }
}
