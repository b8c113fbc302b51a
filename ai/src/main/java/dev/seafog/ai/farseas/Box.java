package dev.seafog.ai.farseas;

import dev.seafog.ai.farseas.Allies.Duties;
import dev.seafog.ai.farseas.Germans.Opportunity;
import dev.seafog.ai.farseas.Germans.Passage;
import dev.seafog.ai.play.Step;
import dev.seafog.tables.farseas.Action;
import java.util.Optional;

/**
 * All that the variant leaves to the boxed game. The player's board answers at the table, and our
 * quick rules on a chart.
 *
 * <p>The first six methods may put a sheet to the player. Each moves the clock on when its phase is
 * done, and until then is called again.
 */
interface Box<S extends Position<S>> {
  S setUp(S state, Step step);

  S moveAllies(S state, Step step);

  /** Lets the person who leads the Germans place or move them. */
  S moveGermans(S state, Step step);

  S fight(S state, Step step);

  /** Lets the person who leads the Germans say which capture and which raid. */
  S orderGermans(S state, Step step);

  S endTurn(S state, Step step);

  /**
   * Returns whether a sheet lists the groups' places and orders. The log then has one line for all
   * their rolls, and does not repeat the list.
   */
  boolean listsGroups();

  /** Returns an area as a sentence names it. */
  String nameOf(int area);

  Passage passage(S state, Raider raider);

  Opportunity opportunity(S state, Raider raider);

  Optional<Integer> turnsLeft(S state);

  int alliedShips(S state, int area);

  boolean hasConvoy(S state, int area);

  int stations(S state, int area);

  /** Returns how many warships the face-down pile holds. */
  int pile(S state);

  /** Takes ships from the pile for their duties in an area, and reports them. */
  S draw(S state, int area, Duties duties, Step step);

  S search(S state, Step step);

  S scoreOnConvoy(S state, int points);

  S carryOut(S state, Raider raider, Action action, Step step);

  S tryForHome(S state, Raider raider, Step step);
}
