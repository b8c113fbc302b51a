package dev.seafog.ai.farseas;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * A game at the table: what the player has said of their board.
 *
 * @param lastArea the map's highest number, when the player leads the Allies
 * @param stations the Allied stations in each area that the player has spoken of
 * @param alone the areas in which, this turn, Germans have met exactly one Allied ship
 * @param convoys the areas in which, this turn, Germans have met a convoy
 * @param waits whether the player has asked to see this turn's captures and raids before moving on
 * @param unfinished the groups as last turn left them, if their orders have yet to be carried out
 * @param areas the areas that hold German ships, when the player leads them
 * @param pile the Allied warships afloat, when the player leads the Germans
 * @param drawn how many of them have been drawn this turn
 * @param winner who won, as the player said on ending the game
 */
record Notes(
    Clock clock,
    List<Raider> raiders,
    int lastArea,
    Map<Integer, Integer> stations,
    List<Integer> alone,
    List<Integer> convoys,
    boolean waits,
    List<Raider> unfinished,
    List<Integer> areas,
    int pile,
    int drawn,
    Optional<String> winner)
    implements Position<Notes> {

  static Notes start(Side lead) {
    return new Notes(
        Clock.start(lead),
        List.of(),
        0,
        Map.of(),
        List.of(),
        List.of(),
        false,
        List.of(),
        List.of(),
        0,
        0,
        Optional.empty());
  }

  @Override
  public Notes with(Clock newClock, List<Raider> newRaiders) {
    return edit(
        d -> {
          d.clock = newClock;
          d.raiders = newRaiders;
        });
  }

  @Override
  public List<Integer> germanAreas() {
    return clock.lead() == Side.GERMAN ? areas : Position.super.germanAreas();
  }

  Notes withStations(int area, int count) {
    Map<Integer, Integer> known = new TreeMap<>(stations);
    known.put(area, count);
    return edit(d -> d.stations = ImmutableMap.copyOf(known));
  }

  Notes edit(Consumer<Draft> change) {
    Draft d = new Draft(this);
    change.accept(d);
    return new Notes(
        d.clock,
        d.raiders,
        d.lastArea,
        d.stations,
        d.alone,
        d.convoys,
        d.waits,
        d.unfinished,
        d.areas,
        d.pile,
        d.drawn,
        d.winner);
  }

  /** The next state in the making. Its collections are replaced, never changed. */
  static final class Draft {
    Clock clock;
    List<Raider> raiders;
    int lastArea;
    Map<Integer, Integer> stations;
    List<Integer> alone;
    List<Integer> convoys;
    boolean waits;
    List<Raider> unfinished;
    List<Integer> areas;
    int pile;
    int drawn;
    Optional<String> winner;

    private Draft(Notes notes) {
      clock = notes.clock;
      raiders = notes.raiders;
      lastArea = notes.lastArea;
      stations = notes.stations;
      alone = notes.alone;
      convoys = notes.convoys;
      waits = notes.waits;
      unfinished = notes.unfinished;
      areas = notes.areas;
      pile = notes.pile;
      drawn = notes.drawn;
      winner = notes.winner;
    }
  }
}
