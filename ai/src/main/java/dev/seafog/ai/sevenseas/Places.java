package dev.seafog.ai.sevenseas;

import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.tables.sevenseas.Objective;
import java.util.List;
import java.util.stream.Stream;

/** The places that the rules name. */
final class Places {
  static final String PANAMA = "Panama";
  static final String COLON = "Colon";
  static final String WILLEMSTAD = "Willemstad";
  static final String PORT_OF_SPAIN = "Port of Spain";
  static final String VICHY_EXIT = "Y4";

  /** Everywhere that the Axis may land. */
  static final List<String> BEACHES =
      List.of(Objective.GALAPAGOS.place(), Objective.COCOS.place(), WILLEMSTAD, PANAMA, COLON);

  private Places() {}

  /** Returns the ports at which Allied ships may start, and lie safe from submarines. */
  static List<Hex> ports(HexChart chart) {
    return Stream.concat(Stream.of(PANAMA), Options.HARBOURS.stream())
        .map(chart::hex)
        .distinct()
        .toList();
  }
}
