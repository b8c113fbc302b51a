package dev.seafog.ai;

import dev.seafog.ai.play.Scenario;
import java.util.List;

/** The list of bundled games: the only place outside a game's package that names it. */
final class Rulebooks {
  static final List<Rulebook<?, ?, ?>> ALL = List.of(gwas());

  private Rulebooks() {}

  private static Rulebook<?, ?, ?> gwas() {
    return new Rulebook<Scenario, Scenario, String>(
        "gwas",
        List.of(),
        Scenario.class,
        Scenario.class,
        "",
        c -> "",
        t -> Games.scenario(t),
        t -> List.of());
  }
}
