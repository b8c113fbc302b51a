package dev.seafog.ai.training;

import dev.seafog.ai.doctrine.Playbook;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.playbook.Book;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.Optional;

/**
 * One side's seat in a scenario, against fixed opponents. A side that has neither a doctrine nor a
 * playbook plays at random. Immutable.
 */
public final class Match {
  private final Setup opposed;
  private final Setup seated;
  private final String side;

  /**
   * Takes a set-up that has no player.
   *
   * @throws BadInputException if a person could not play that side
   */
  public Match(Setup setup, String typedSide) {
    Require.that(
        setup.players().isEmpty() && !setup.hasTypedDice(),
        "Playbooks are tried in games that have no player and no typed dice.");
    this.side = setup.withPlayer(typedSide).players().get(0);
    Setup filled = setup;
    for (String each : setup.playable()) {
      if (!hasOpponent(setup, each)) {
        filled = filled.withPlaybook(each, StandIn.random(setup, each));
      }
    }
    this.opposed = filled;
    this.seated = filled.withPlaybook(side, idle());
  }

  private static boolean hasOpponent(Setup setup, String side) {
    return setup.playbook(side).isPresent() || setup.hasDoctrine(side);
  }

  public String side() {
    return side;
  }

  /** Returns the set-up as it was given, with random play for any side that had nobody. */
  public Setup asGiven() {
    return opposed;
  }

  /** Returns the playbook with no rules, which only presses Enter. */
  public Book idle() {
    return Book.empty("Enter", opposed.scenario().kind(), side);
  }

  /** Returns a player who gives random legal answers. */
  public Playbook random() {
    return StandIn.random(opposed, side);
  }

  /** Returns the set-up with a playbook in the seat. */
  public Setup with(Playbook playbook) {
    return seated.withPlaybook(side, playbook);
  }

  /**
   * Returns the seed of a game. Searches use the negative numbers, so that the others are fresh.
   */
  public long seedOf(long game) {
    return Dice.streamSeed(opposed.seed(), game);
  }

  public boolean wins(Result result) {
    return opposed.wins(side, result);
  }

  /** Returns the share of some games that the side won. A game that failed counts as lost. */
  double shareWon(List<Optional<Result>> games) {
    return (double) games.stream().flatMap(Optional::stream).filter(this::wins).count()
        / games.size();
  }
}
