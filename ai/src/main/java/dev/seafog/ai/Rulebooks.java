package dev.seafog.ai;

import com.google.common.collect.ImmutableMap;
import dev.seafog.ai.farseas.FarSeas;
import dev.seafog.ai.farseas.FarSeasAtTable;
import dev.seafog.ai.farseas.FarSeasScenario;
import dev.seafog.ai.farseas.Side;
import dev.seafog.ai.gwas.Gwas;
import dev.seafog.ai.gwas.GwasAtTable;
import dev.seafog.ai.gwas.GwasScenario;
import dev.seafog.ai.jutland.Jutland;
import dev.seafog.ai.jutland.JutlandAtTable;
import dev.seafog.ai.jutland.JutlandScenario;
import dev.seafog.ai.sevenseas.SevenSeas;
import dev.seafog.ai.sevenseas.SevenSeasAtTable;
import dev.seafog.ai.sevenseas.SevenSeasScenario;
import dev.seafog.tables.farseas.FarSeasTables;
import dev.seafog.tables.gwas.GwasTables;
import dev.seafog.tables.jutland.JutlandTables;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.List;
import java.util.Optional;

/** The list of bundled games: the only place outside a game's package that names it. */
final class Rulebooks {
  static final List<Rulebook<?, ?>> ALL = List.of(gwas(), farSeas(), jutland(), sevenSeas());

  private Rulebooks() {}

  private static Rulebook<?, ?> gwas() {
    return new Rulebook<>(
        "gwas",
        ImmutableMap.of(
            "north-sea", "Hunt a German raid while dice decide how well each fleet obeys."),
        GwasScenario.class,
        GwasAtTable.class,
        () -> new GwasAtTable(GwasTables.DEFAULTS),
        scenario -> new GwasAtTable(scenario.tables()),
        table -> Gwas.procedures(table.tables()));
  }

  /** A scenario brings to the table its side as well as its tables. */
  private static Rulebook<?, ?> farSeas() {
    return new Rulebook<>(
        "far-seas",
        ImmutableMap.of(
            "allied",
            "Guard the world's trade, and hunt down the German cruisers.",
            "german",
            "Raid Allied trade with the German cruisers, and keep them afloat."),
        FarSeasScenario.class,
        FarSeasAtTable.class,
        () -> new FarSeasAtTable(Side.ALLIED, FarSeasTables.DEFAULTS),
        scenario -> new FarSeasAtTable(scenario.player(), scenario.tables()),
        table -> FarSeas.procedures(table.tables()));
  }

  private static Rulebook<?, ?> sevenSeas() {
    return new Rulebook<>(
        "seven-seas",
        ImmutableMap.of(
            "solitaire", "Defend the Panama Canal against Axis fleets, air strikes and landings."),
        SevenSeasScenario.class,
        SevenSeasAtTable.class,
        () -> new SevenSeasAtTable(SevenSeasTables.DEFAULTS),
        scenario -> new SevenSeasAtTable(scenario.tables()),
        table -> SevenSeas.procedures(table.tables()));
  }

  private static Rulebook<?, ?> jutland() {
    return new Rulebook<>(
        "jutland",
        ImmutableMap.of(
            "battlecruisers-1915",
            "One battle, between the forces that met off the Dogger Bank.",
            "mediterranean-1914",
            "One battle, in which the British choose a force to stop Goeben.",
            "strategic",
            "Both battle fleets in the North Sea, with every force at sea in sight.",
            "hidden-search",
            "A battlecruiser raid on the British coast, with each side's moves hidden."),
        JutlandScenario.class,
        JutlandAtTable.class,
        () -> new JutlandAtTable(Optional.empty(), JutlandTables.DEFAULTS),
        scenario -> new JutlandAtTable(Optional.of(scenario.hours()), scenario.tables()),
        table -> Jutland.procedures());
  }
}
