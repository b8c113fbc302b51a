package dev.seafog.ai.jutland;

import dev.seafog.core.chart.Hex;
import dev.seafog.tables.jutland.Weather;
import java.util.List;
import java.util.Optional;

/**
 * The state of a game on the chart.
 *
 * @param announcement the latest (J11)
 * @param contacts the latest (J8)
 * @param battle the battle that is being fought this turn, if any
 * @param fought the labels of the forces that have been in battle this turn
 * @param belief where a British player may expect the enemy; kept for a player alone
 */
record Sortie(
    int turn,
    Weather weather,
    Navy british,
    Navy german,
    Announcement announcement,
    List<Hex> contacts,
    Ledger ledger,
    Raids raids,
    Optional<Battle> battle,
    List<String> fought,
    Optional<Whereabouts> belief,
    boolean over) {
  Sortie {
    contacts = List.copyOf(contacts);
    fought = List.copyOf(fought);
  }

  Navy navy(Side side) {
    return side == Side.BRITISH ? british : german;
  }

  /** Returns what a side may know of this state. */
  Plot plot(Theatre theatre, Side side) {
    Navy navy = navy(side);
    return new Plot(
        theatre, side, turn, weather, navy.units(), announcement, contacts, navy.sightings());
  }

  Draft draft() {
    return new Draft(this);
  }

  /** The next state, while one step works on it. */
  static final class Draft {
    int turn;
    Weather weather;
    Announcement announcement;
    List<Hex> contacts;
    Ledger ledger;
    Raids raids;
    Optional<Battle> battle;
    List<String> fought;
    Optional<Whereabouts> belief;
    boolean over;
    private final Navy[] navies;

    private Draft(Sortie state) {
      turn = state.turn;
      weather = state.weather;
      navies = new Navy[] {state.british, state.german};
      announcement = state.announcement;
      contacts = state.contacts;
      ledger = state.ledger;
      raids = state.raids;
      battle = state.battle;
      fought = state.fought;
      belief = state.belief;
      over = state.over;
    }

    @SuppressWarnings("EnumOrdinal") // The array is private and has one place for each side.
    Navy navy(Side side) {
      return navies[side.ordinal()];
    }

    List<Unit> units(Side side) {
      return navy(side).units();
    }

    @SuppressWarnings("EnumOrdinal")
    void set(Side side, Navy navy) {
      navies[side.ordinal()] = navy;
    }

    /** Has a side give orders next turn, however long it meant to wait. */
    void alert(Side side) {
      set(side, navy(side).orderingOn(turn + 1));
    }

    Sortie build() {
      return new Sortie(
          turn,
          weather,
          navy(Side.BRITISH),
          navy(Side.GERMAN),
          announcement,
          contacts,
          ledger,
          raids,
          battle,
          fought,
          belief,
          over);
    }
  }
}
