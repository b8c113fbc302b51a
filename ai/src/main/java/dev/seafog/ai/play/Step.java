package dev.seafog.ai.play;

import dev.seafog.ai.prompt.Asker;
import dev.seafog.ai.prompt.Question;
import dev.seafog.core.Require;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Explained;
import dev.seafog.core.internal.DiceAccess;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the engine hands a {@link Game} for one step: its dice, its decisions and its log.
 *
 * <p>Dice follow from the seed, the turn and the step, apart for public rolls and for each side's
 * secret ones. Rolls and reasons go with the next report that has the same audience. For one
 * thread, and for this step alone.
 */
public final class Step implements Asker {
  private static final int PUBLIC = -1;

  final List<Event> events = new ArrayList<>();
  Map<String, Record> memories;
  boolean tookDice;

  private final Setup setup;
  private final Frame<?> frame;
  private final Script script;
  private final boolean heard;

  /** The public dice, then each side's, made when first used. */
  private final @Nullable Dice[] streams;

  Step(Setup setup, Frame<?> frame, Script script, boolean heard) {
    this.setup = setup;
    this.frame = frame;
    this.script = script;
    this.heard = heard;
    this.memories = frame.memories();
    this.streams = new Dice[setup.sides().size() + 1];
  }

  /** Returns the dice for rolls that everybody sees. */
  public Dice dice() {
    tookDice = true;
    return stream(PUBLIC);
  }

  /** Returns the dice for rolls that only one side sees. */
  public Dice secretDice(String side) {
    tookDice = true;
    return stream(setup.indexOf(side));
  }

  private Dice stream(int side) {
    Dice dice = streams[side + 1];
    if (dice == null) {
      long place = (long) frame.turn() << 40 ^ (long) frame.step() << 8 ^ (side + 1);
      long seed = Dice.streamSeed(setup.seed(), place);
      boolean typed = setup.hasTypedDice() && (side == PUBLIC || isPlayer(setup.sides().get(side)));
      dice = typed ? Dice.typed(script::roll) : Dice.seeded(seed);
      DiceAccess.get().seedLookAhead(dice, ~seed);
      if (heard) {
        DiceAccess.get().takeNotes(dice, "");
      }
      streams[side + 1] = dice;
    }
    return dice;
  }

  /**
   * Lets a player with real dice give the rest of this step's rolls on one line. The prompt lists
   * the rolls that are likely to follow, so call this only if that list gives away no secret.
   */
  public void askRollsTogether() {
    script.askRollsTogether();
  }

  /** Returns whether a person, not a doctrine, plays a side. */
  public boolean isPlayer(String side) {
    return setup.players().contains(side);
  }

  /** Asks the person at the table, for what only their board knows. */
  @Override
  public <T> T ask(Question<T> question) {
    return script.ask(question);
  }

  /** Has a side's player, or else its doctrine, make a decision. */
  public <S, O> O decide(String side, Decision<S, O> decision, S situation) {
    if (isPlayer(side) && decision.dialogue.isPresent()) {
      O order = decision.dialogue.get().apply(situation, this);
      Require.that(decision.allows(situation, order), "The rules do not allow that %s.", decision);
      return order;
    }
    Commander commander = setup.commander(side);
    O order =
        commander
            .officer(decision)
            .decide(
                situation,
                decision.open ? dice() : secretDice(side),
                name -> Objects.requireNonNull(memories.get(side + "/" + name)),
                (name, memory) -> {
                  memories = new LinkedHashMap<>(memories);
                  memories.put(side + "/" + name, memory);
                });
    if (!decision.allows(situation, order)) {
      // The order itself may be a secret, so the message leaves it out.
      throw new IllegalStateException(
          "The %s doctrine %s gave an illegal order for %s.".formatted(side, commander, decision));
    }
    return order;
  }

  /** Tells everybody what happened. The text is made only if somebody listens. */
  public void report(String rule, Supplier<String> text) {
    log(PUBLIC, rule, null, text);
  }

  /** Tells everybody what happened, with its typed facts. */
  public void report(String rule, Payload payload, Supplier<String> text) {
    log(PUBLIC, rule, payload, text);
  }

  /** Tells one side what happened. */
  public void reportTo(String side, String rule, Supplier<String> text) {
    log(setup.indexOf(side), rule, null, text);
  }

  /** Tells one side what happened, with its typed facts. */
  public void reportTo(String side, String rule, Payload payload, Supplier<String> text) {
    log(setup.indexOf(side), rule, payload, text);
  }

  private void log(int side, String rule, @Nullable Payload payload, Supplier<String> text) {
    if (heard) {
      add(side, rule, payload, DiceAccess.get().takeNotes(stream(side), text.get()));
    }
  }

  private void add(int side, String rule, @Nullable Payload payload, Explained<String> notes) {
    if (!script.isGuessing()) {
      events.add(
          new Event(
              frame.turn(),
              rule,
              side == PUBLIC ? Optional.empty() : Optional.of(setup.sides().get(side)),
              notes.result(),
              Optional.ofNullable(payload),
              notes.rolls(),
              notes.reasons()));
    }
  }

  /** Logs the rolls and reasons that no report took, so that the log holds every roll. */
  void finish() {
    for (int side = PUBLIC; heard && side < streams.length - 1; side++) {
      Dice dice = streams[side + 1];
      if (dice != null) {
        Explained<String> notes = DiceAccess.get().takeNotes(dice, "Nothing comes of it.");
        if (!notes.rolls().isEmpty() || !notes.reasons().isEmpty()) {
          add(
              side,
              notes.reasons().isEmpty() ? "dice" : notes.reasons().get(0).rule(),
              null,
              notes);
        }
      }
    }
  }
}
