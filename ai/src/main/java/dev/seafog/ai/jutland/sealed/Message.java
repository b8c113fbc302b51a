package dev.seafog.ai.jutland.sealed;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Shorts;
import dev.seafog.ai.jutland.Side;
import dev.seafog.core.Require;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One message, as bytes: a format number, its kind, the game's id, the turn, the checksum of the
 * message before it, a body, and its own checksum. Immutable.
 */
final class Message {
  static final int GAME_BYTES = 16;
  static final int HASH_BYTES = 32;

  private static final byte FORMAT = 1;
  private static final int GAME_AT = 2;
  private static final int TURN_AT = GAME_AT + GAME_BYTES;
  private static final int PREVIOUS_AT = TURN_AT + Short.BYTES;
  private static final int BODY_AT = PREVIOUS_AT + HASH_BYTES;

  /** What a message is for. Turn 0 is the first three, and every later turn the next three. */
  enum Kind {
    OFFER(1, Side.BRITISH, "offer of terms"),
    ACCEPTANCE(2, Side.GERMAN, "acceptance"),
    CONFIRMATION(3, Side.BRITISH, "confirmation"),
    REQUEST(4, Side.BRITISH, "request"),
    ANSWER(5, Side.GERMAN, "answer"),
    REPORT(6, Side.BRITISH, "report"),
    BRITISH_OPENING(7, Side.BRITISH, "opening"),
    GERMAN_OPENING(8, Side.GERMAN, "opening");

    private final int code;
    private final Side sender;
    private final String noun;

    Kind(int code, Side sender, String noun) {
      this.code = code;
      this.sender = sender;
      this.noun = noun;
    }

    /** Returns the kind that stands at a place in a game's messages, counted from 0. */
    static Kind at(int place) {
      return values()[place < 3 ? place : 3 + place % 3];
    }

    Side sender() {
      return sender;
    }

    boolean isOpening() {
      return this == BRITISH_OPENING || this == GERMAN_OPENING;
    }

    /** Returns, for example, {@code the German answer for turn 3}. */
    String title(int turn) {
      return "the " + sender.title() + " " + noun + (turn == 0 ? "" : " for turn " + turn);
    }
  }

  private final byte[] bytes;

  private Message(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Makes a message that follows no other: an offer or an opening. */
  static Message first(Kind kind, HashCode game, byte[] body) {
    return of(kind, game, 0, new byte[HASH_BYTES], body);
  }

  /** Makes the message that follows this one. */
  Message next(byte[]... body) {
    int place = place() + 1;
    return of(Kind.at(place), game(), place / 3, checksum(), Bytes.concat(body));
  }

  private static Message of(Kind kind, HashCode game, int turn, byte[] previous, byte[] body) {
    byte[] start = {FORMAT, (byte) kind.code};
    byte[] content =
        Bytes.concat(start, game.asBytes(), Shorts.toByteArray((short) turn), previous, body);
    return new Message(Bytes.concat(content, hash(content)));
  }

  /** Reads a message. Comes back empty if it is damaged. */
  static Optional<Message> read(byte[] bytes) {
    int end = bytes.length - HASH_BYTES;
    Message message = new Message(bytes.clone());
    if (end < BODY_AT || !Arrays.equals(hash(Arrays.copyOf(bytes, end)), message.checksum())) {
      return Optional.empty();
    }
    String newer = "This message is in format %s, from another Seafog; this one reads format %s.";
    Require.that(bytes[0] == FORMAT, newer, Byte.toUnsignedInt(bytes[0]), FORMAT);
    boolean known = bytes[1] >= 1 && bytes[1] <= Kind.values().length && message.fitsItsTurn();
    Require.that(known, "This message is of no kind that Seafog sends.");
    return Optional.of(message);
  }

  private boolean fitsItsTurn() {
    return kind().isOpening() ? turn() == 0 : kind() == Kind.at(place());
  }

  /** Returns the SHA-256 hash of the parts, run together. */
  static byte[] hash(byte[]... parts) {
    return Hashing.sha256().hashBytes(Bytes.concat(parts)).asBytes();
  }

  Kind kind() {
    return Kind.values()[bytes[1] - 1];
  }

  HashCode game() {
    return HashCode.fromBytes(Arrays.copyOfRange(bytes, GAME_AT, TURN_AT));
  }

  /** Returns the start of the game's id, by which players know it. */
  String gameName() {
    return game().toString().substring(0, 8);
  }

  int turn() {
    return Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort(TURN_AT));
  }

  /** Returns its place among a game's messages, counted from 0. Openings come after all others. */
  int place() {
    return kind().isOpening() ? Integer.MAX_VALUE : 3 * turn() + (kind().code - 1) % 3;
  }

  boolean follows(Message other) {
    return Arrays.equals(Arrays.copyOfRange(bytes, PREVIOUS_AT, BODY_AT), other.checksum());
  }

  /** Returns whether some bytes begin as this message does, as a cut-off quotation of it would. */
  boolean beginsAs(byte[] other) {
    return other.length >= BODY_AT && Arrays.equals(bytes, 0, BODY_AT, other, 0, BODY_AT);
  }

  int bodyLength() {
    return bytes.length - BODY_AT - HASH_BYTES;
  }

  /** Returns a part of the body. */
  byte[] part(int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bodyLength());
    return Arrays.copyOfRange(bytes, BODY_AT + offset, BODY_AT + offset + length);
  }

  /** Returns the body from an offset on. */
  byte[] rest(int offset) {
    return part(offset, bodyLength() - offset);
  }

  byte[] bytes() {
    return bytes.clone();
  }

  private byte[] checksum() {
    return Arrays.copyOfRange(bytes, bytes.length - HASH_BYTES, bytes.length);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Message other && Arrays.equals(bytes, other.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(checksum());
  }

  /** Returns, for example, {@code the German answer for turn 3}. */
  @Override
  public String toString() {
    return kind().title(turn());
  }
}
