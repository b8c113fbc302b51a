package dev.seafog.ai.farseas.state;

import static dev.seafog.core.Immutables.replacing;
import static dev.seafog.core.Immutables.where;

import com.google.common.collect.Lists;
import dev.seafog.ai.farseas.Side;
import dev.seafog.ai.play.Migrations;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.PhasedGame;
import dev.seafog.core.Immutables;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What the published rules need of a game's state, on a chart and at the table alike. */
public interface CommonState<S extends CommonState<S>> extends PhasedGame.Timed<S, Phase> {
  /** What has changed in both kinds of save since 0.1.0. */
  Migrations MIGRATIONS =
      Migrations.NONE
          .move("state.clock.lead", "state.lead")
          .move("state.clock.turn", "state.turn")
          .move("state.clock.phase", "state.phase")
          .remove("state.clock");

  /** Returns the side that the player leads, which picks the rules. */
  Side lead();

  List<Raider> raiders();

  S replacing(List<Raider> raiders);

  S scoring(Payload.Scored points);

  /** Returns this state with a group in place of the one of its id. */
  default S with(Raider raider) {
    return replacing(Immutables.replacing(raiders(), old -> old.id().equals(raider.id()), raider));
  }

  default List<Raider> raidersIn(int area) {
    return where(raiders(), raider -> raider.area() == area);
  }

  /** Returns the areas that hold German ships, in rising order. */
  default List<Integer> germanAreas() {
    Set<Integer> areas = new TreeSet<>(Lists.transform(raiders(), Raider::area));
    areas.remove(Raider.NOWHERE);
    return List.copyOf(areas);
  }

  /** Returns the ids of the German counters in an area. */
  default List<String> germansIn(int area) {
    return Lists.transform(raidersIn(area), Raider::id);
  }
}
