package dev.seafog.ai.jutland.sealed;

import com.google.common.hash.HashCode;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import com.google.common.primitives.Ints;
import dev.seafog.ai.jutland.Side;
import dev.seafog.core.Require;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What a side keeps to itself about one turn, until it opens them all for the audit. Immutable.
 *
 * @param secret the turn's secret
 * @param plot the text of the turn's {@link TurnOrders}; empty for turn 0
 */
record Sealed(Secret secret, String plot) {
  /** Commits to both. The secret is the salt, so a plot cannot be found by trying likely ones. */
  byte[] commitment(HashCode game, int turn) {
    byte[] text = plot.getBytes(StandardCharsets.UTF_8);
    return Message.hash(game.asBytes(), Ints.toByteArray(turn), secret.bytes(), text);
  }

  /** Returns whether this is what a side's first message of a turn was made from. */
  boolean opens(Message sent) {
    return switch (sent.kind()) {
      case OFFER -> sent.equals(Round.offer(secret, sent.rest(Transcript.WEATHER_BYTES)));
      case ACCEPTANCE -> Arrays.equals(sent.rest(0), secret.derive("weather"));
      default ->
          Arrays.equals(
              sent.part(Transcript.WEATHER_BYTES, Message.HASH_BYTES),
              commitment(sent.game(), sent.turn()));
    };
  }

  /** Returns a side's opening: for each turn from 0, the secret, the plot's length and the plot. */
  static Message opening(Side side, HashCode game, List<Sealed> turns) {
    ByteArrayDataOutput body = ByteStreams.newDataOutput();
    for (Sealed turn : turns) {
      byte[] plot = turn.plot.getBytes(StandardCharsets.UTF_8);
      body.write(turn.secret.bytes());
      body.writeShort(plot.length);
      body.write(plot);
    }
    return Message.first(
        side == Side.BRITISH ? Message.Kind.BRITISH_OPENING : Message.Kind.GERMAN_OPENING,
        game,
        body.toByteArray());
  }

  /** Reads an opening. Whether it is true is for the audit to say. */
  static List<Sealed> read(Message opening) {
    ByteBuffer body = ByteBuffer.wrap(opening.rest(0));
    String wrong = "This is " + opening + ", but not as Seafog makes one.";
    List<Sealed> turns = new ArrayList<>();
    while (body.hasRemaining()) {
      Require.that(
          turns.size() <= SealedSearch.MAX_TURNS && body.remaining() >= Secret.BYTES + Short.BYTES,
          wrong);
      byte[] secret = new byte[Secret.BYTES];
      int length = Short.toUnsignedInt(body.get(secret).getShort());
      Require.that(length <= Math.min(TurnOrders.MAX_BYTES, body.remaining()), wrong);
      byte[] plot = new byte[length];
      body.get(plot);
      turns.add(new Sealed(Secret.of(secret), new String(plot, StandardCharsets.UTF_8)));
    }
    return List.copyOf(turns);
  }
}
