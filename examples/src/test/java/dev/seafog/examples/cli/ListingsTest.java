package dev.seafog.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.Games;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that say what there is to play, and what a playbook can use. */
class ListingsTest {
  @TempDir Path folder;

  @Test
  void theListDescribesEachScenarioAndPutsAPlaybookUnderItsOwnSide() {
    assertThat(Seafog.run("list").output())
        .containsSubsequence(
            "gwas/north-sea",
            Games.description("gwas/north-sea"),
            "german=wary",
            "A playbook. Hunts",
            "Games beside the box",
            Games.atTable("far-seas").name())
        .doesNotContain("british=wary");
  }

  @Test
  void theMeasuresOfAQuestionHaveNoUnitsAndNoCandidates() {
    assertThat(Seafog.run("measures", "jutland/battlecruisers-1915", "--side", "German").output())
        .startsWith("game = \"jutland\"\nside = \"german\"\n\nat = \"stance\"\n  Actions (do)\n")
        .contains("\n    close, hold or break-off  The answer to the question.\n")
        .containsPattern("Measures \\(if\\), with sample values\n    turn +\\d")
        .containsPattern("british-straddled +(yes, no|no, yes)\n")
        .doesNotContain("Units", "candidate");
  }

  @Test
  void theMeasuresOfASheetNameItsUnitsAndWhatTellsCandidatesApart() {
    assertThat(Seafog.run("measures", "far-seas/german").output())
        .containsSubsequence(
            "at = \"moves\"",
            "Units (for), by kind\n    fleet  G",
            "detach  Let a ship sail alone.",
            "Measures of a candidate (only, prefer)\n    distance ");
  }

  @Test
  void aScenarioIsExportedWithItsChartAndItsPlaybooks() {
    String printed = Seafog.run("export", "seven-seas/solitaire", folder.toString()).output();
    for (String name : List.of("solitaire.toml", "caribbean-chart.toml", "shadowing.toml")) {
      assertThat(folder.resolve(name)).isNotEmptyFile();
      assertThat(printed).contains("Wrote " + folder.resolve(name));
    }
    assertThat(printed).endsWith("play " + folder.resolve("solitaire.toml") + "\n");
  }

  @Test
  void aGamesNameAloneBringsItsOwnScenariosAndNoOthers() {
    assertThat(Seafog.run("play", "far-seas").refusal())
        .endsWith("name a scenario: far-seas/allied, far-seas/german.\n");
  }
}
