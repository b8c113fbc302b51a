package dev.seafog.ai.sevenseas.state;

import static dev.seafog.core.Immutables.joined;

import dev.seafog.ai.sevenseas.Options;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.tables.sevenseas.Objective;
import java.util.List;

/** The places that the rules name. */
public final class Places {
  public static final String PANAMA = "Panama";
  public static final String COLON = "Colon";
  public static final String WILLEMSTAD = "Willemstad";
  public static final String PORT_OF_SPAIN = "Port of Spain";
  public static final String VICHY_EXIT = "Y4";

  /** Everywhere that the Axis may land. */
  public static final List<String> BEACHES =
      List.of(Objective.GALAPAGOS.place(), Objective.COCOS.place(), WILLEMSTAD, PANAMA, COLON);

  private Places() {}

  /** Returns the ports at which Allied ships may start, and lie safe from submarines. */
  public static List<Hex> ports(HexChart chart) {
    return joined(List.of(PANAMA), Options.HARBOURS).stream().map(chart::hex).distinct().toList();
  }
}
