package dev.seafog.ai.play;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.doctrine.Planner;
import dev.seafog.core.dice.Dice;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A side's whole doctrine, under a name: one {@link Doctrine} for each of its decisions. Start from
 * a game's own to replace them one at a time.
 *
 * <pre>{@code
 * Commander bold = printed.renamed("bold", "Always closes.").with(STANCE, (s, dice) -> Stance.CLOSE);
 * }</pre>
 *
 * <p>Immutable; threads may share it.
 */
public final class Commander {
  /** Makes a decision, reading and writing the side's memories by their names. */
  interface Officer<S, O> {
    O decide(
        S situation, Dice dice, Function<String, Record> recall, BiConsumer<String, Record> note);
  }

  private final String name;
  private final String description;
  private final Map<Decision<?, ?>, Officer<?, ?>> officers;

  /** What each memory holds when the game starts. */
  final Map<String, Record> firstMemories;

  private Commander(
      String name,
      String description,
      Map<Decision<?, ?>, Officer<?, ?>> officers,
      Map<String, Record> firstMemories) {
    this.name = name;
    this.description = description;
    this.officers = officers;
    this.firstMemories = firstMemories;
  }

  /** Returns a commander that has no doctrines yet. */
  public static Commander named(String name, String description) {
    return new Commander(name, description, Map.of(), Map.of());
  }

  /** Returns the same doctrines under another name. */
  public Commander renamed(String name, String description) {
    return new Commander(name, description, officers, firstMemories);
  }

  /** Returns this commander with a doctrine for one decision, in place of any it had. */
  public <S, O> Commander with(Decision<S, O> decision, Doctrine<S, O> doctrine) {
    Officer<S, O> officer = (situation, dice, recall, note) -> doctrine.decide(situation, dice);
    return new Commander(name, description, plus(officers, decision, officer), firstMemories);
  }

  /**
   * Returns this commander with a doctrine that remembers.
   *
   * @param memory names what it remembers; planners that give the same name share it
   * @param first what the memory holds when the game starts
   */
  public <S, M extends Record, O> Commander with(
      Decision<S, O> decision, String memory, M first, Planner<S, M, O> planner) {
    if (firstMemories.getOrDefault(memory, first).getClass() != first.getClass()) {
      throw new IllegalArgumentException("The memory " + memory + " already has another type.");
    }
    Officer<S, O> officer =
        (situation, dice, recall, note) -> {
          @SuppressWarnings("unchecked") // A name holds one type, as checked above.
          Planner.Plan<M, O> plan = planner.decide(situation, (M) recall.apply(memory), dice);
          note.accept(memory, plan.memory());
          return plan.order();
        };
    return new Commander(
        name, description, plus(officers, decision, officer), plus(firstMemories, memory, first));
  }

  /**
   * One decision, as it was made. Immutable if its parts are.
   *
   * @param decision what was to be decided
   * @param situation what the doctrine was told
   * @param order what it ordered
   */
  public record Choice(Decision<?, ?> decision, Object situation, Object order) {}

  /**
   * Returns this commander, telling a listener of each choice: for tests. A step that is run again
   * tells of its choices again.
   */
  public Commander watchedBy(Consumer<Choice> listener) {
    Map<Decision<?, ?>, Officer<?, ?>> watched =
        Maps.toMap(officers.keySet(), decision -> watched(decision, listener));
    return new Commander(name, description, watched, firstMemories);
  }

  private <S, O> Officer<S, O> watched(Decision<S, O> decision, Consumer<Choice> listener) {
    return (situation, dice, recall, note) -> {
      O order = officer(decision).decide(situation, dice, recall, note);
      listener.accept(new Choice(decision, situation, order));
      return order;
    };
  }

  private static <K, V> Map<K, V> plus(Map<K, V> map, K key, V value) {
    return ImmutableMap.<K, V>builder().putAll(map).put(key, value).buildKeepingLast();
  }

  @SuppressWarnings("unchecked") // Each officer was filed under a decision of its own types.
  <S, O> Officer<S, O> officer(Decision<S, O> decision) {
    Officer<S, O> officer = (Officer<S, O>) officers.get(decision);
    if (officer == null) {
      throw new IllegalStateException("The doctrine " + name + " cannot decide " + decision + ".");
    }
    return officer;
  }

  /** Returns the name, by which it is chosen and saved. */
  public String name() {
    return name;
  }

  /** Returns how it plays, in a sentence. */
  public String description() {
    return description;
  }

  /** Returns the name. */
  @Override
  public String toString() {
    return name;
  }
}
