package dev.seafog.ai.jutland.sealed;

import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Steam;
import dev.seafog.ai.jutland.Track;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.List;

/**
 * One of a side's forces, as it stands after a turn's orders. Immutable.
 *
 * @param kind what it holds
 * @param track its name, and where it went in that turn
 * @param steam its boilers after that turn
 */
public record TaskForce(Kind kind, Track track, Steam steam) {
  /** What a force holds. Immutable. */
  public enum Kind {
    /** Ships, with a battleship or a battlecruiser among them. */
    HEAVY(Craft.SHIPS),
    /** Any other ships. */
    LIGHT(Craft.SHIPS),
    /** Submarines. */
    SUBMARINE(Craft.SUBMARINE),
    /** Zeppelins. */
    ZEPPELIN(Craft.ZEPPELIN);

    private final Craft craft;

    Kind(Craft craft) {
      this.craft = craft;
    }

    Craft craft() {
      return craft;
    }

    /** Returns whether a force of this kind can hold the ships of another. */
    boolean holds(Kind other) {
      return this == other || (this == HEAVY && other == LIGHT);
    }

    /** Returns, for example, {@code heavy}. */
    @Override
    public String toString() {
      return Words.of(this);
    }
  }

  /** Returns the player's name for it. */
  public String name() {
    return track.force();
  }

  /** Returns where it ended the turn. */
  public Hex hex() {
    return track.end();
  }

  /** Returns whether it began the turn with steam up. */
  public boolean canMove() {
    return steam.isUp() && !isRaisingSteam();
  }

  /** Returns whether it spends the turn raising steam, which goes on by itself until it is up. */
  public boolean isRaisingSteam() {
    return steam.activity() == Steam.Activity.RAISING;
  }

  static TaskForce lying(String name, Kind kind, Hex hex, Steam steam) {
    return new TaskForce(kind, new Track(name, kind.craft(), List.of(hex)), steam);
  }

  /** Returns it as the next turn finds it. */
  TaskForce nextTurn() {
    return lying(name(), kind, hex(), isRaisingSteam() ? steam.raise() : steam.idle());
  }

  TaskForce with(List<Hex> hexes, Steam boilers) {
    return new TaskForce(kind, new Track(name(), kind.craft(), hexes), boilers);
  }
}
