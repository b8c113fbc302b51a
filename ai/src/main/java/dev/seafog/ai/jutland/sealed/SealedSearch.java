package dev.seafog.ai.jutland.sealed;

import dev.seafog.ai.jutland.Side;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.tables.jutland.Weather;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One player's end of a game of hidden search with no referee (J6-J11). The two ends exchange text
 * by any means; this class opens no socket and no file.
 *
 * <pre>{@code
 * SealedSearch british = SealedSearch.offer(Terms.DEFAULTS);
 * SealedSearch german = SealedSearch.accept(british.outgoing());
 * british.receive(german.outgoing());
 *
 * british.plot(List.of("form heavy Rosyth Beatty", "steam Beatty"));
 * german.receive(british.outgoing());
 * german.plot(List.of("form zeppelin Wilhelmshaven L11", "move L11 AA16 Z16"));
 * Optional<Report> news = british.receive(german.outgoing());
 * }</pre>
 *
 * <p>There is no undo. After each change, store {@link #save} <em>before</em> sending {@link
 * #outgoing}, and never resume an older save: a German who answers twice in a turn gives away twice
 * as much. A refusal is a {@link BadInputException}, and changes nothing.
 *
 * <p>The class path must hold {@code org.bouncycastle:bcprov-jdk18on}, which Seafog does not bring.
 * Without it, starting or resuming is an {@link IllegalStateException} that says so. For one thread
 * at a time.
 */
public final class SealedSearch {
  /** The most turns that a game may have. */
  public static final int MAX_TURNS = 200;

  /** What a player should do next, besides sending anything {@link #outgoing}. Immutable. */
  public enum Stage {
    /** Give this turn's orders, with {@link #plot}. */
    PLOT,
    /** Wait for a message, and {@link #receive} it. */
    WAIT,
    /** Open the secrets, with {@link #end}: the other side has, or the last turn is over. */
    END,
    /** Wait for the other side's opening. If it never comes, the {@link #audit} says so. */
    WAIT_FOR_OPENING,
    /** Read the {@link #audit}. */
    AUDIT
  }

  private PlayerEnd state;

  private SealedSearch(Supplier<PlayerEnd> start) {
    try {
      Class.forName("org.bouncycastle.crypto.hash2curve.OPRFHashToScalar");
      Class.forName("org.bouncycastle.math.ec.ECAlgorithms")
          .getMethod(
              "multiplySecret",
              Class.forName("org.bouncycastle.math.ec.ECPoint"),
              BigInteger.class);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(
          "Sealed search needs BouncyCastle, which is missing or too old. Add the dependency"
              + " org.bouncycastle:bcprov-jdk18on, 1.87 or later; on the module path, also require"
              + " org.bouncycastle.provider.",
          e);
    }
    state = start.get();
  }

  /** Starts the British end of a new game. Its first message offers the terms. */
  public static SealedSearch offer(Terms terms) {
    return new SealedSearch(() -> PlayerEnd.offer(terms));
  }

  /** Starts the German end. Sending its first message agrees to the {@link #terms}: read them. */
  public static SealedSearch accept(String offer) {
    List<Message> found = Envelope.read(offer, List.of());
    Require.that(
        found.stream().filter(message -> message.kind() == Message.Kind.OFFER).count() <= 1,
        "This text offers more than one game. Keep only the offer that you mean to accept.");
    return new SealedSearch(() -> PlayerEnd.accept(found.get(0)));
  }

  /** Carries on from the latest {@link #save}. */
  public static SealedSearch resume(String save) {
    return new SealedSearch(() -> SecretFile.read(save));
  }

  /** Returns this end as versioned JSON. It holds the side's secrets, in the clear. */
  public String save() {
    return SecretFile.write(state);
  }

  /** Returns whose end this is. */
  public Side side() {
    return state.side();
  }

  /** Returns the eight characters by which both players know this game. */
  public String name() {
    return state.game().last().gameName();
  }

  /** Returns the terms that the British offered. */
  public Terms terms() {
    return state.game().terms();
  }

  /** Returns the turn that is being played, which is 0 while the terms are agreed. */
  public int turn() {
    return state.game().turn();
  }

  /** Returns this turn's weather; empty on turn 0. */
  public Optional<Weather> weather() {
    return turn() == 0 ? Optional.empty() : Optional.of(state.game().weather(turn()));
  }

  /** Returns what to do next. */
  public Stage stage() {
    boolean enemyEnded = state.enemyOpening().isPresent();
    if (state.ended()) {
      return enemyEnded ? Stage.AUDIT : Stage.WAIT_FOR_OPENING;
    } else if (enemyEnded || turn() > MAX_TURNS) {
      return Stage.END;
    }
    return state.game().next().sender() == side() ? Stage.PLOT : Stage.WAIT;
  }

  /** Returns this side's forces: as plotted this turn, or else as the turn found them. */
  public List<TaskForce> forces() {
    return state.fleet().forces();
  }

  /** Returns what each finished turn made known, in order. */
  public List<Report> reports() {
    return IntStream.range(1, turn()).mapToObj(state.game()::report).toList();
  }

  /**
   * Returns the text to send: every message of this side's that has had no reply, or nothing. It is
   * the same each time, so text that goes astray can be sent again.
   */
  public String outgoing() {
    return state.unanswered().stream().map(Envelope::write).collect(Collectors.joining("\n"));
  }

  /**
   * Takes the other side's new messages from a text, which may be a whole e-mail with older ones
   * quoted in it. Returns the report of the turn that they finish, if they finish one.
   *
   * @throws BadInputException if there is nothing new for this game, or a message is damaged, out
   *     of turn or false on its face; then none is taken
   */
  public Optional<Report> receive(String text) {
    List<Message> known = state.known();
    List<Message> found = Envelope.read(text, known);
    List<Message> ours = found.stream().filter(m -> m.game().equals(known.get(0).game())).toList();
    Require.that(
        !ours.isEmpty(),
        "This is from another game, %s. Yours is %s.",
        found.get(0).gameName(),
        name());
    List<Message> theirs = ours.stream().filter(m -> m.kind().sender() != side()).toList();
    Require.that(
        !theirs.isEmpty(),
        "This is your own side's message: it is for the %s player.",
        side().enemy().title());
    PlayerEnd next = state;
    for (Message message : theirs) {
      next = known.contains(message) ? next : next.take(message);
    }
    Require.that(
        !known.containsAll(theirs),
        "You already have %s. There is nothing new here.",
        theirs.get(theirs.size() - 1));
    int playing = turn();
    state = next;
    return playing > 0 && turn() > playing
        ? Optional.of(state.game().report(playing))
        : Optional.empty();
  }

  /** Returns the forces as these orders would leave them, and seals nothing. */
  public List<TaskForce> preview(List<String> orders) {
    Roster fleet = fleetToPlot();
    new OrderReader(terms().board(), fleet).read(orders);
    return fleet.forces();
  }

  /**
   * Seals this turn's orders, for good. A force with none stays where it is.
   *
   * @param orders lines such as {@code form KIND BASE NAME}, {@code steam FORCE}, {@code move FORCE
   *     HEX...}, {@code split FORCE KIND NAME}, {@code join FORCE OTHER}, {@code lost FORCE} and
   *     {@code place FORCE HEX}. Semicolons part orders, and {@code #} starts a comment
   * @throws BadInputException if they break the terms, or mark more hexes than those allow
   */
  public void plot(List<String> orders) {
    TurnOrders plot = new OrderReader(terms().board(), fleetToPlot()).read(orders);
    Require.that(
        turn() > 1 || !plot.tracks().isEmpty(),
        "Turn 1 sets up every force, and these orders set up none. Use: form KIND BASE NAME");
    state = state.plot(plot);
  }

  private Roster fleetToPlot() {
    Require.that(
        stage() != Stage.WAIT, "You cannot plot until you have %s.", state.game().awaited());
    Require.that(stage() == Stage.PLOT, "The game has ended, so no more turns can be plotted.");
    return state.fleet();
  }

  /** Ends the game, for good. {@link #outgoing} then shows the other side every plot and secret. */
  public void end() {
    state = state.end();
  }

  /**
   * Checks both sides' messages against their openings. It takes as long as the game's rounds did.
   *
   * @throws BadInputException until this side has called {@link #end}
   */
  public Audit audit() {
    Require.that(state.ended(), "The audit comes after you end the game.");
    List<Sealed> enemy = state.enemyOpening().map(Sealed::read).orElse(List.of());
    return side() == Side.BRITISH
        ? Auditor.audit(state.game(), state.turns(), enemy)
        : Auditor.audit(state.game(), enemy, state.turns());
  }
}
