package dev.seafog.ai.play;

import dev.seafog.ai.prompt.Asker;
import dev.seafog.ai.prompt.Question;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * A kind of decision in a game, declared once with its legal answers. A doctrine makes it for a
 * side that Seafog plays, and a person is asked for the side that they play.
 *
 * <p>A doctrine's rolls and reasons are its side's secret unless the decision is {@link
 * #inTheOpen}. Keep each decision in a constant, since it is known by identity. Immutable; threads
 * may share it.
 *
 * @param <S> the situation, holding only what the deciding side may know
 * @param <O> the order
 */
public final class Decision<S, O> {
  final boolean open;
  final Optional<BiFunction<S, Asker, O>> dialogue;
  private final String name;
  private final BiPredicate<S, O> legal;

  private Decision(
      String name,
      BiPredicate<S, O> legal,
      Optional<BiFunction<S, Asker, O>> dialogue,
      boolean open) {
    this.name = name;
    this.legal = legal;
    this.dialogue = dialogue;
    this.open = open;
  }

  /** Declares a decision that is one question, whose legal answers bind doctrines too. */
  public static <S, O> Decision<S, O> asking(String name, Function<S, Question<O>> question) {
    return of(
        name,
        (situation, order) -> question.apply(situation).allows(order),
        (situation, asker) -> asker.ask(question.apply(situation)));
  }

  /** Declares a decision that takes a person several questions, or an order sheet. */
  public static <S, O> Decision<S, O> of(
      String name, BiPredicate<S, O> legal, BiFunction<S, Asker, O> dialogue) {
    return new Decision<>(name, legal, Optional.of(dialogue), false);
  }

  /** Declares a decision that a doctrine always makes, even for a person's side. */
  public static <S, O> Decision<S, O> of(String name, BiPredicate<S, O> legal) {
    return new Decision<>(name, legal, Optional.empty(), false);
  }

  /** Returns this decision, but with rolls and reasons that everybody sees and a player types. */
  public Decision<S, O> inTheOpen() {
    return new Decision<>(name, legal, dialogue, true);
  }

  /** Returns whether the rules allow an order in a situation. */
  public boolean allows(S situation, O order) {
    return legal.test(situation, order);
  }

  /** Returns the decision's name. */
  @Override
  public String toString() {
    return name;
  }
}
