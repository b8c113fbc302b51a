package dev.seafog.ai.jutland.quick;

import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Steam;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.ai.jutland.Unit.Status;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.Routes;
import java.util.ArrayList;
import java.util.List;

/** Carries out one side's standing orders for an hour: steam (J11), movement and endurance (Q2). */
final class Sailing {
  private final Theatre theatre;
  private final Side side;
  private final int turn;

  Sailing(Theatre theatre, Side side, int turn) {
    this.theatre = theatre;
    this.side = side;
    this.turn = turn;
  }

  /** Returns a force as it is an hour later. */
  Unit move(Unit unit) {
    if (unit.status() == Status.HOME || unit.status() == Status.SUNK) {
      return staying(unit, unit.course(), unit.steam().idle());
    } else if (unit.status() == Status.IN_PORT && !unit.steam().isUp()) {
      Steam steam = unit.course().isEmpty() ? unit.steam().idle() : unit.steam().raise();
      return staying(unit, unit.course(), steam);
    } else if (unit.craft() == Craft.ZEPPELIN && unit.hoursLeft() == 0) {
      return staying(unit.ending(Status.HOME), List.of(), unit.steam());
    }
    Unit moved = steer(unit);
    if (!moved.isShips() || moved.status() != Status.OUT || canGetHome(moved)) {
      return moved;
    }
    return unit.hex().equals(unit.base())
        ? staying(unit.ending(Status.HOME), List.of(), unit.steam().idle())
        : steer(unit.ending(Status.RETURNING));
  }

  private static Unit staying(Unit unit, List<Hex> course, Steam steam) {
    return new Unit(
        unit.label(),
        unit.craft(),
        unit.capital(),
        unit.base(),
        unit.status(),
        unit.track().size() == 1 ? unit.track() : List.of(unit.hex()),
        course,
        steam,
        unit.hoursLeft());
  }

  private Unit steer(Unit unit) {
    Routes routes = theatre.routes(side, unit.craft());
    List<Hex> track = new ArrayList<>(3);
    Hex hex = unit.hex();
    track.add(hex);
    List<Hex> course = past(hex, unit.course());
    for (int steps = unit.craft().speed(turn); steps > 0 && !course.isEmpty(); steps--) {
      hex = routes.toward(course.get(0)).path(hex, 1).get(0);
      track.add(hex);
      course = past(hex, course);
    }
    boolean inPort = unit.status() == Status.IN_PORT;
    if (inPort && track.size() == 1) {
      return staying(unit, course, unit.steam().idle());
    }
    boolean home = unit.isShips() && course.isEmpty() && hex.equals(unit.base());
    return new Unit(
        unit.label(),
        unit.craft(),
        unit.capital(),
        unit.base(),
        home ? Status.HOME : inPort ? Status.OUT : unit.status(),
        track,
        course,
        inPort ? unit.steam().leave() : unit.steam().idle(),
        unit.hoursLeft() - 1);
  }

  /** Drops from the head of a course the hex that has been reached. */
  private static List<Hex> past(Hex hex, List<Hex> course) {
    int reached = 0;
    while (reached < course.size() && course.get(reached).equals(hex)) {
      reached++;
    }
    return reached == 0 ? course : course.subList(reached, course.size());
  }

  private boolean canGetHome(Unit unit) {
    int hours =
        side == Side.GERMAN
            ? Math.min(unit.hoursLeft(), theatre.hours().game() - turn)
            : unit.hoursLeft();
    return theatre.distance(side, unit.hex(), unit.base()) <= hours;
  }

  /** Tells the side how a force moved, and returns whether it now wants fresh orders. */
  boolean report(Unit was, Unit unit, Step step) {
    String label = unit.label();
    List<Hex> entered = unit.track().subList(1, unit.track().size());
    if (!entered.isEmpty()) {
      step.reportTo(
          side.toString(),
          "Q2",
          () ->
              new Payload.Moved(
                  label, entered.size(), Lists.transform(entered, Hex::name), Facts.NONE),
          () -> label + " moves to " + unit.hex() + ".");
    }
    if (unit.steam().isUp() && !was.steam().isUp()) {
      step.reportTo(
          side.toString(),
          "J11",
          () -> new Payload.Changed(label, "steam", "up", Facts.NONE),
          () -> label + " has steam up.");
    }
    if (unit.status() == was.status() || unit.status() == Status.OUT) {
      return !was.course().isEmpty() && unit.course().isEmpty();
    }
    String change =
        unit.status() == Status.RETURNING
            ? " has only just time to get home, and turns back."
            : unit.isShips() ? " is in port to stay." : " has flown its hours, and goes home.";
    step.reportTo(
        side.toString(),
        "Q2",
        () -> new Payload.Changed(label, "status", Words.of(unit.status()), Facts.NONE),
        () -> label + change);
    return true;
  }
}
