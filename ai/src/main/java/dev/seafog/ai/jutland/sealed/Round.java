package dev.seafog.ai.jutland.sealed;

import com.google.common.collect.Lists;
import com.google.common.hash.HashCode;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import com.google.common.primitives.UnsignedBytes;
import dev.seafog.ai.jutland.Announcement;
import dev.seafog.ai.jutland.Marks;
import dev.seafog.ai.jutland.Side;
import dev.seafog.core.Require;
import dev.seafog.core.chart.Hex;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes one side's messages for one turn: a private set intersection (J8).
 *
 * <p>The British send their marks blinded. The German applies that turn's key to them, and adds a
 * tag, under the same key, for each German mark. The British unblind, and so have the tags of their
 * own hexes and no others: a tag in both lists is a contact.
 *
 * <p>Each message is a function of the secret, the marks and the messages before it, so play and
 * the audit both use this class. For one thread.
 */
final class Round {
  static final int ELEMENT_BYTES = Oprf.ELEMENT_BYTES;
  static final int TAG_BYTES = 16;

  private static final int RAISING = 1;
  private static final int LEAVING = 2;
  private static final byte[] HEX = {0};
  private static final byte[] PADDING = {1};

  /** One input to the OPRF: a marked hex, or padding. */
  private record Slot(HashCode input, Optional<Hex> hex) {}

  private final Oprf oprf = new Oprf();
  private final Transcript game;
  private final Secret secret;

  /** Prepares to make the message that comes next in a game. */
  Round(Transcript game, Secret secret) {
    this.game = game;
    this.secret = secret;
  }

  /** The British offer terms, and commit to their share of the first weather roll. */
  static Message offer(Secret secret, byte[] terms) {
    HashCode id = HashCode.fromBytes(Arrays.copyOf(secret.derive("game"), Message.GAME_BYTES));
    return Message.first(
        Message.Kind.OFFER, id, Bytes.concat(Message.hash(secret.derive("weather")), terms));
  }

  /** The German accepts, or the British confirm, by showing a share of the weather roll. */
  Message agreement() {
    return game.last().next(secret.derive("weather"));
  }

  /** Commits a side to its plot, in its request or its answer. */
  Message seal(Side side, String plot, Marks marks, Announcement steam) {
    return side == Side.BRITISH ? request(plot, marks) : answer(plot, marks, steam);
  }

  /** The British commit to their plot, and send their marks blinded. */
  Message request(String plot, Marks marks) {
    byte[][] blinded = slots(Side.BRITISH, marks).stream().map(this::blind).toArray(byte[][]::new);
    return game.last()
        .next(Message.hash(secret.derive("weather")), commitment(plot), Bytes.concat(blinded));
  }

  /** The German commits to a plot, announces steam (J11), answers and adds the German tags. */
  Message answer(String plot, Marks marks, Announcement steam) {
    BigInteger key = key();
    byte[][] evaluated =
        blinded(game.last(), game.terms()).stream()
            .map(element -> oprf.blindEvaluate(key, element.asBytes()))
            .toArray(byte[][]::new);
    byte[][] tags =
        slots(Side.GERMAN, marks).stream()
            .map(slot -> tag(oprf.evaluate(key, slot.input().asBytes())).asBytes())
            .sorted(UnsignedBytes.lexicographicalComparator())
            .toArray(byte[][]::new);
    int said = (steam.raisingSteam() ? RAISING : 0) | (steam.leavingPort() ? LEAVING : 0);
    byte[] sealed =
        Bytes.concat(secret.derive("weather"), commitment(plot), new byte[] {(byte) said});
    return game.last().next(sealed, Bytes.concat(evaluated), Bytes.concat(tags));
  }

  /**
   * The British find the contacts and announce them. The proof is a hash of the OPRF's whole output
   * for each, of which a tag is only half, so nobody can announce a hex on a guess.
   */
  Message report(Marks marks) {
    List<HashCode> evaluated = evaluated(game.last(), game.terms());
    Set<HashCode> tags = new HashSet<>(tags(game.last(), game.terms()));
    List<Slot> slots = slots(Side.BRITISH, marks);
    TreeMap<Hex, byte[]> contacts = new TreeMap<>();
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      // Padding is finished too, so that the work done does not tell how many hexes were marked.
      byte[] output =
          oprf.finish(slot.input().asBytes(), blindOf(slot), evaluated.get(i).asBytes());
      if (tags.contains(tag(output))) {
        slot.hex().ifPresent(hex -> contacts.put(hex, output));
      }
    }
    byte[] proof = Message.hash(contacts.values().toArray(byte[][]::new));
    byte[] hexes = game.bitmap(List.copyOf(contacts.keySet()));
    return game.last().next(secret.derive("weather"), proof, hexes);
  }

  /** The German checks that the search did find every contact that a report announces. */
  boolean bearsOut(Message report, Marks marks) {
    List<Hex> contacts = game.contacts(report);
    BigInteger key = key();
    Stream<byte[]> outputs = contacts.stream().map(hex -> oprf.evaluate(key, input(hex)));
    byte[] proof = report.part(Transcript.WEATHER_BYTES, Message.HASH_BYTES);
    return contacts.stream().allMatch(marks::contains)
        && Arrays.equals(proof, Message.hash(outputs.toArray(byte[][]::new)));
  }

  /** Refuses a request that could not be answered. */
  static void validate(Message request, Terms terms) {
    Oprf oprf = new Oprf();
    blinded(request, terms).forEach(element -> oprf.validate(element.asBytes()));
  }

  /** Returns what a side's message should hold for a hex: its blinded element, or its tag. */
  HashCode trace(Side side, Hex hex) {
    return side == Side.BRITISH
        ? HashCode.fromBytes(blind(slot(hex)))
        : tag(oprf.evaluate(key(), input(hex)));
  }

  static Announcement steam(Message answer) {
    byte bits = answer.part(Transcript.SEALED_AT, 1)[0];
    return new Announcement((bits & RAISING) != 0, (bits & LEAVING) != 0);
  }

  static List<HashCode> blinded(Message request, Terms terms) {
    return cut(request, Transcript.SEALED_AT, terms.britishMarks(), ELEMENT_BYTES);
  }

  static List<HashCode> evaluated(Message answer, Terms terms) {
    return cut(answer, Transcript.SEALED_AT + 1, terms.britishMarks(), ELEMENT_BYTES);
  }

  static List<HashCode> tags(Message answer, Terms terms) {
    int start = Transcript.SEALED_AT + 1 + terms.britishMarks() * ELEMENT_BYTES;
    return cut(answer, start, terms.germanMarks(), TAG_BYTES);
  }

  private static List<HashCode> cut(Message message, int start, int count, int length) {
    return IntStream.range(0, count)
        .mapToObj(i -> HashCode.fromBytes(message.part(start + i * length, length)))
        .toList();
  }

  /** Pads the marks to the agreed number, in an order that only the secret's holder knows. */
  private List<Slot> slots(Side side, Marks marks) {
    int size = game.terms().marks(side);
    String refusal = "These orders mark %s hexes, and the terms allow the %s side %s.";
    Require.that(marks.hexes().size() <= size, refusal, marks.hexes().size(), side.title(), size);
    List<Slot> slots = new ArrayList<>(Lists.transform(marks.hexes(), this::slot));
    for (int i = 0; slots.size() < size; i++) {
      byte[] padding = Bytes.concat(PADDING, secret.derive("padding", Ints.toByteArray(i)));
      slots.add(new Slot(HashCode.fromBytes(padding), Optional.empty()));
    }
    TreeMap<byte[], Slot> shuffled = new TreeMap<>(UnsignedBytes.lexicographicalComparator());
    slots.forEach(slot -> shuffled.put(secret.derive("order", slot.input().asBytes()), slot));
    return List.copyOf(shuffled.values());
  }

  private Slot slot(Hex hex) {
    return new Slot(HashCode.fromBytes(input(hex)), Optional.of(hex));
  }

  /** A hex's input starts with another byte than padding's, so padding can never be a hex. */
  private byte[] input(Hex hex) {
    return Bytes.concat(HEX, context(), hex.name().getBytes(StandardCharsets.UTF_8));
  }

  private byte[] context() {
    return Bytes.concat(game.last().game().asBytes(), Ints.toByteArray(game.turn()));
  }

  private byte[] commitment(String plot) {
    return new Sealed(secret, plot).commitment(game.last().game(), game.turn());
  }

  private BigInteger key() {
    return oprf.deriveScalar(secret.derive("key"), context());
  }

  private BigInteger blindOf(Slot slot) {
    return oprf.deriveScalar(secret.derive("blind", slot.input().asBytes()), context());
  }

  private byte[] blind(Slot slot) {
    return oprf.blind(slot.input().asBytes(), blindOf(slot));
  }

  private static HashCode tag(byte[] output) {
    return HashCode.fromBytes(Arrays.copyOf(output, TAG_BYTES));
  }
}
