package dev.seafog.ai;

import dev.seafog.ai.gwas.Gwas;
import dev.seafog.ai.gwas.GwasAtTable;
import dev.seafog.ai.gwas.GwasScenario;
import dev.seafog.tables.gwas.GwasTables;
import java.util.List;

/** The list of bundled games: the only place outside a game's package that names it. */
final class Rulebooks {
  static final List<Rulebook<?, ?, ?>> ALL = List.of(gwas());

  private Rulebooks() {}

  private static Rulebook<?, ?, ?> gwas() {
    return new Rulebook<>(
        "gwas",
        List.of("north-sea"),
        GwasScenario.class,
        GwasAtTable.class,
        GwasTables.DEFAULTS,
        GwasScenario::tables,
        GwasAtTable::new,
        Gwas::procedures);
  }
}
