package dev.seafog.ai.farseas.state;

import dev.seafog.ai.farseas.Allies.Duties;
import dev.seafog.ai.prompt.Facts;

/** What Allied ships are doing, in the order in which those drawn are assigned (F11). */
public enum Duty {
  ESCORT("escorting merchants"),
  STATION("on station"),
  SEARCH("searching");

  public final String doing;

  Duty(String doing) {
    this.doing = doing;
  }

  public int shipsOf(Duties duties) {
    return switch (this) {
      case ESCORT -> duties.escort();
      case STATION -> duties.station();
      case SEARCH -> duties.search();
    };
  }

  public static Facts facts(Duties duties) {
    return Facts.of("escort", duties.escort())
        .with("station", duties.station())
        .with("search", duties.search());
  }
}
