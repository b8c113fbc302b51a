package dev.seafog.ai.farseas;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.farseas.Allies.Patrol;
import dev.seafog.ai.farseas.Allies.Posting;
import dev.seafog.ai.farseas.Germans.ConvoyInSight;
import dev.seafog.ai.farseas.Germans.Meeting;
import dev.seafog.ai.farseas.Germans.Opportunity;
import dev.seafog.ai.farseas.Germans.Passage;
import dev.seafog.ai.farseas.doctrines.Cruising;
import dev.seafog.ai.farseas.doctrines.Hunting;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.play.Procedure.Setting;
import dev.seafog.core.chart.Area;
import dev.seafog.core.dice.Rule;
import dev.seafog.tables.farseas.FarSeasTables;
import java.util.List;

/**
 * The commanders and named procedures of The Far Seas. Its decisions are in {@link Germans} and
 * {@link Allies}. Stateless.
 */
public final class FarSeas {
  /** The last area of our own chart, which is assumed of any map until the player says. */
  public static final int USUAL_LAST_AREA = 33;

  private static final int MOST_SHIPS = 100;
  private static final Setting STATIONS =
      new Setting("stations", "1", "the Allied stations in the area");

  private FarSeas() {}

  /** Returns a side's published procedure, the doctrine {@code printed}. */
  public static Commander printed(Side side, FarSeasTables tables) {
    return side == Side.GERMAN
        ? new PrintedGermans(tables).commander()
        : new PrintedAllies(tables).commander();
  }

  /** Returns the German doctrine {@code placed-once}: F2 read as dice on the first turn only. */
  public static Commander placedOnce(FarSeasTables tables) {
    PrintedGermans printed = new PrintedGermans(tables);
    Doctrine<Passage, Integer> once =
        (p, d) ->
            p.nearby().isEmpty() ? printed.placement().decide(p, d) : p.nearby().get(0).area();
    return printed
        .commander()
        .renamed("placed-once", "As published, but dice place each group once and it stays there.")
        .with(Germans.PLACEMENT, once)
        .rollingOn(tables, FarSeasTables.DEFAULTS);
  }

  /** Returns the German doctrine {@code cruising}, which follows the printed one in all else. */
  public static Commander cruising(FarSeasTables tables) {
    return Cruising.commander(tables);
  }

  /** Returns the Allied doctrine {@code hunting}. */
  public static Commander hunting() {
    return Hunting.COMMANDER;
  }

  /** Returns the six procedures, on the given tables. */
  public static List<Procedure> procedures(FarSeasTables tables) {
    PrintedGermans germans = new PrintedGermans(tables);
    PrintedAllies allies = new PrintedAllies(tables);
    return List.of(
        new Procedure(
            "far-seas/placement",
            "The area in which a German group is placed (F3).",
            List.of(
                new Setting("last-area", "" + USUAL_LAST_AREA, "the map's highest area number")),
            v ->
                germans
                    .placement()
                    .given(Passage.anywhere("", v.number("last-area", 1, Area.MAX_NUMBER)))),
        new Procedure(
            "far-seas/surprise",
            "Whether the Germans in an area surprise the Allies (F4).",
            List.of(new Setting("allied-ships", "1", "the Allied ships in the area")),
            v -> surprise(germans, new Meeting(1, v.number("allied-ships", 0, MOST_SHIPS)))),
        new Procedure(
            "far-seas/convoy",
            "Points scored on a convoy, or a fight with its escort (F5).",
            List.of(new Setting("raiders", "1", "the ships in the German group")),
            v -> germans.convoy().given(new ConvoyInSight("", ships(v, "raiders")))),
        new Procedure(
            "far-seas/action",
            "Whether a German group captures merchants or raids (F6).",
            List.of(STATIONS),
            v -> germans.action().given(Opportunity.of("", stations(v)))),
        new Procedure(
            "far-seas/presence",
            "How many Allied warships a German meets (F9, F10).",
            List.of(STATIONS, new Setting("pile", "100", "the warships in the face-down pile")),
            v -> allies.presence().given(new Patrol(1, stations(v), pile(v)))),
        new Procedure(
            "far-seas/posture",
            "Allied ships on escort, on station and searching (F11).",
            List.of(new Setting("ships", "3", "the ships drawn"), STATIONS),
            v -> allies.posture().given(new Posting(1, ships(v, "ships"), stations(v)))));
  }

  private static Rule<String> surprise(PrintedGermans germans, Meeting meeting) {
    return dice -> germans.surprise().decide(meeting, dice) ? "surprise" : "none";
  }

  private static int pile(Procedure.Values values) {
    return values.number("pile", 0, FarSeasScenario.MAX_ALLIED_SHIPS);
  }

  private static int ships(Procedure.Values values, String key) {
    return values.number(key, 1, MOST_SHIPS);
  }

  private static int stations(Procedure.Values values) {
    return values.number("stations", 0, Area.MAX_STATIONS);
  }
}
