package dev.seafog.ai.jutland.state;

import static dev.seafog.core.Immutables.first;

import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Hours;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Steam;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Something that moves as one: a body of ships, a submarine or a Zeppelin. Immutable.
 *
 * @param label what its counter shows and a player types, in three letters or digits at most
 * @param base its port or shed, or a submarine's station; none in a battle, which has no chart
 * @param squadrons its squadrons; only ships have any
 */
public record Force(
    String name, String label, Craft craft, Optional<Hex> base, List<Squadron> squadrons) {

  public Force {
    squadrons = List.copyOf(squadrons);
    String refusal = "The label %s must be one to three letters or digits.";
    Require.that(label.matches("[A-Za-z0-9]{1,3}"), refusal, Words.quote(label));
    if (craft == Craft.SHIPS) {
      Require.range("The number of squadrons in a force", squadrons.size(), 1, 20);
    } else {
      Require.that(squadrons.isEmpty(), "A %s has no squadrons.", craft);
    }
  }

  Unit atStart(Side side, Hours hours) {
    Hex port = base.orElseThrow();
    int endurance = hours.endurance(side, craft);
    if (craft == Craft.SUBMARINE) {
      return Unit.out(label, craft, port, port, endurance);
    }
    Steam steam = Steam.cold(craft == Craft.SHIPS ? hours.steam(side) : 0);
    Unit unit = Unit.inPort(label, craft, port, steam, endurance);
    return first(ships(), s -> s.type().isCapital()).isPresent()
        ? unit
        : unit.withoutCapitalShips();
  }

  /** Returns the ships of all its squadrons. */
  public List<Ship> ships() {
    List<Ship> ships = new ArrayList<>();
    squadrons.forEach(squadron -> ships.addAll(squadron.ships()));
    return Collections.unmodifiableList(ships);
  }
}
