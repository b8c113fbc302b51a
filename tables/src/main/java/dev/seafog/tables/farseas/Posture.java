package dev.seafog.tables.farseas;

import dev.seafog.core.Words;

/** How the Allied ships in an area are halved between two duties (F11). Immutable. */
public enum Posture {
  /** Half escort merchants and half search. */
  ESCORT_AND_SEARCH,
  /** Half are on station and half search. */
  STATION_AND_SEARCH,
  /** Half escort merchants and half are on station. */
  ESCORT_AND_STATION;

  /** Returns, for example, {@code escort-and-search}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
