package dev.seafog.ai.jutland;

import dev.seafog.core.Words;
import java.util.List;

/**
 * The state of a game at the table.
 *
 * @param variant chosen on turn 0
 * @param inPort the forces that have begun to raise steam and not yet left
 * @param offCoast how many squadrons show themselves off the British coast each turn, until changed
 * @param coastTurns the turns shown so far, counting each squadron
 */
record Logbook(
    int turn,
    Variant variant,
    List<Berth> inPort,
    int offCoast,
    int coastTurns,
    List<Wreck> sunk,
    boolean over) {
  /**
   * A force in port.
   *
   * @param announced whether it has German battleships or battlecruisers (J11)
   * @param sails whether it leaves this turn
   */
  record Berth(Side side, String name, boolean announced, Steam steam, boolean sails) {
    Berth afterTurn() {
      return new Berth(side, name, announced, sails ? steam.leave() : steam.raise(), sails);
    }

    String doing() {
      if (steam.isUp()) {
        return sails ? "leaves port this turn" : "has steam up";
      }
      return "raises steam for " + Words.count(steam.hoursToGo(), "more turn");
    }

    @Override
    public String toString() {
      return name;
    }
  }

  /** A capital ship that has been sunk. */
  record Wreck(Side side, String name, int broadside) {
    @Override
    public String toString() {
      return name;
    }
  }

  Logbook {
    inPort = List.copyOf(inPort);
    sunk = List.copyOf(sunk);
  }

  Score score() {
    Score score = new Score(0, Score.NONE.offTheCoast(1).german() * coastTurns);
    for (Wreck wreck : sunk) {
      score = score.sunk(wreck.side(), wreck.broadside());
    }
    return score;
  }

  Logbook withInPort(List<Berth> inPort) {
    return new Logbook(turn, variant, inPort, offCoast, coastTurns, sunk, over);
  }

  Logbook withOffCoast(int offCoast) {
    return new Logbook(turn, variant, inPort, offCoast, coastTurns, sunk, over);
  }

  Logbook withSunk(List<Wreck> sunk) {
    return new Logbook(turn, variant, inPort, offCoast, coastTurns, sunk, over);
  }
}
