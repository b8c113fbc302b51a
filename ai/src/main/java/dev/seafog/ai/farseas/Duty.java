package dev.seafog.ai.farseas;

import dev.seafog.ai.farseas.Allies.Duties;

/** What Allied ships are doing, in the order in which those drawn are assigned (F11). */
enum Duty {
  ESCORT("escorting merchants"),
  STATION("on station"),
  SEARCH("searching");

  private final String doing;

  Duty(String doing) {
    this.doing = doing;
  }

  String doing() {
    return doing;
  }

  int shipsOf(Duties duties) {
    return switch (this) {
      case ESCORT -> duties.escort();
      case STATION -> duties.station();
      case SEARCH -> duties.search();
    };
  }
}
