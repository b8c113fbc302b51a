package dev.seafog.ai.play;

import dev.seafog.ai.prompt.Asker;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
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
  /** Asks a person, telling of the order as it stands before each question. */
  interface Dialogue<S, O> {
    O ask(S situation, Asker asker, Consumer<O> draft);
  }

  final boolean open;
  final Optional<Dialogue<S, O>> dialogue;
  private final String name;
  private final BiFunction<S, O, Optional<String>> objection;

  private Decision(
      String name,
      BiFunction<S, O, Optional<String>> objection,
      Optional<Dialogue<S, O>> dialogue,
      boolean open) {
    this.name = name;
    this.objection = objection;
    this.dialogue = dialogue;
    this.open = open;
  }

  /** Declares a decision that is one question, whose legal answers bind doctrines too. */
  public static <S, O> Decision<S, O> asking(String name, Function<S, Question<O>> question) {
    return Decision.<S, O>unless(
            name,
            (situation, order) ->
                question.apply(situation).allows(order)
                    ? Optional.empty()
                    : Optional.of(
                        "%s is not an answer to: %s"
                            .formatted(order, question.apply(situation).text())))
        .askedBy((situation, asker) -> asker.ask(question.apply(situation)));
  }

  /**
   * Declares a decision that allows any order unless a rule objects to it. Until it is given a way
   * to ask, a doctrine makes it even for a person's side.
   *
   * @param objection says why an order is not legal, naming the unit; empty if it is legal
   */
  public static <S, O> Decision<S, O> unless(
      String name, BiFunction<S, O, Optional<String>> objection) {
    return new Decision<>(name, objection, Optional.empty(), false);
  }

  /** Declares a decision that allows every order. */
  public static <S, O> Decision<S, O> free(String name) {
    return unless(name, (situation, order) -> Optional.empty());
  }

  /** Returns this decision, which a person makes by answering some questions. */
  public Decision<S, O> askedBy(BiFunction<S, Asker, O> questions) {
    return with((situation, asker, draft) -> questions.apply(situation, asker));
  }

  /**
   * Returns this decision, which a person makes by changing an order on a sheet until they go on.
   *
   * @param usual the order before any change
   * @param sheet shows the order as it stands; each command gives the changed order
   */
  public Decision<S, O> onSheet(Function<S, O> usual, BiFunction<S, O, Sheet<O>> sheet) {
    return with(
        (situation, asker, draft) ->
            Sheet.askUntilClosed(
                asker,
                usual.apply(situation),
                order -> {
                  draft.accept(order);
                  return sheet.apply(situation, order);
                }));
  }

  private Decision<S, O> with(Dialogue<S, O> asking) {
    return new Decision<>(name, objection, Optional.of(asking), open);
  }

  /** Returns this decision, but with rolls and reasons that everybody sees and a player types. */
  public Decision<S, O> inTheOpen() {
    return new Decision<>(name, objection, dialogue, true);
  }

  /** Returns whether the rules allow an order in a situation. */
  public boolean allows(S situation, O order) {
    return objection(situation, order).isEmpty();
  }

  /** Returns why the rules do not allow an order, or empty if they do. */
  public Optional<String> objection(S situation, O order) {
    return objection.apply(situation, order);
  }

  /** Returns the decision's name. */
  @Override
  public String toString() {
    return name;
  }
}
