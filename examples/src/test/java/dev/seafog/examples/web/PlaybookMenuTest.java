package dev.seafog.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.seafog.ai.Games;
import dev.seafog.examples.cli.Seafog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class PlaybookMenuTest {
  private static final String SHY =
      """
      name = "Shy Germans"
      game = "gwas"
      side = "german"

      [[rules]]
      for = "fleet"
      do = "port"
      """;

  @TempDir Path folder;

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("shy.toml"), text);
  }

  private static Site.Reply startAgainst(Site site, String german) {
    return site.post(
        "/api/start",
        "scenario",
        "gwas/north-sea",
        "side:british",
        "",
        "side:german",
        german,
        "seed",
        "1");
  }

  /** Returns each scenario and side for which the menu offers an opponent. */
  private static List<String> seatsOf(String title, Site site) {
    List<String> seats = new ArrayList<>();
    for (JsonNode entry : site.get("/api/menu").json().get("scenarios")) {
      for (JsonNode side : entry.get("sides")) {
        if (side.get("opponents").findValuesAsString("title").contains(title)) {
          seats.add(entry.get("id").asString() + " " + side.get("name").asString());
        }
      }
    }
    return seats;
  }

  @Test
  void aPlaybookForAChartIsOfferedForItsOwnGameAndSideOnly() throws IOException {
    try (Site site = Site.withFiles(folder, write(SHY))) {
      assertThat(seatsOf("Shy Germans", site)).containsExactly("gwas/north-sea german");
      assertThat(seatsOf("Wary Germans", site)).containsExactly("gwas/north-sea german");

      startAgainst(site, "playbook:wary").json();
      assertThat(site.saved().setup().playbook("german").orElseThrow().name())
          .isEqualTo("Wary Germans");
    }
  }

  @Test
  void aGameAgainstAPlaybookCarriesOnAndCanBePlayedAgainWhenItsFileHasGone() throws IOException {
    Path file = write(SHY);
    try (Site site = Site.withFiles(folder, file)) {
      startAgainst(site, "file:" + file).json();
    }
    Files.delete(file);

    try (Site site = Site.withFiles(folder)) {
      JsonNode save = site.get("/api/menu").json().at("/saves/0");
      JsonNode screen = site.answer(site.answer(site.look(save), "").json(), "").json();
      assertThat(screen.get("log").toString()).contains("KM2 High Seas Fleet is making for port");

      site.post("/api/again", "game", Site.game(save)).json();
      assertThat(site.get("/api/menu").json().get("saves").findValues("opponents"))
          .map(opponents -> opponents.get(0).asString())
          .containsExactly("Shy Germans", "Shy Germans");
    }
  }

  @Test
  void aPlaybookThatTheCommandWasNotGivenCannotBeNamedByThePage() throws IOException {
    Path file = write(SHY);
    try (Site site = Site.withFiles(folder)) {
      for (String name : List.of(file.toString(), "file:" + file)) {
        assertThat(startAgainst(site, name).body()).startsWith("There is no german doctrine");
      }
      assertThat(site.post("/api/start", "scenario", "playbooks/commerce-raiders.toml").body())
          .isEqualTo("There is no such scenario on offer.");
      assertThat(site.get("/api/menu").json().get("saves")).isEmpty();
    }
  }

  @Test
  void theCommandRefusesAPlaybookThatCouldNeverPlay() throws IOException {
    assertThat(refusalOf(SHY.replace("\"german\"", "\"french\"")))
        .contains("shy.toml", "the french side of gwas, and no scenario on offer has a seat");
    assertThat(refusalOf(SHY.replace("\"port\"", "\"persue\"")))
        .contains("shy.toml", "Did you mean \"pursue\"");
  }

  /** The port is out of range, so that no server starts even if the playbook is accepted. */
  private String refusalOf(String playbook) throws IOException {
    return Seafog.run("serve", "--port=-1", write(playbook).toString()).refusal();
  }

  private static JsonNode entry(Site site, Object id) {
    return site.get("/api/menu")
        .json()
        .get("scenarios")
        .valueStream()
        .filter(entry -> entry.get("id").asString().equals(id.toString()))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void thePlayersOwnFilesAreOfferedAndDescribedByTheirKind() throws IOException {
    Path boxed = Path.of("playbooks/commerce-raiders.toml");
    String text = Games.files("jutland/battlecruisers-1915").values().iterator().next();
    Path battle = Files.writeString(folder.resolve("battle.toml"), text);
    try (Site site = Site.withFiles(folder, boxed, battle)) {
      assertThat(List.of(boxed, battle, battle + "/at-table", "blockade"))
          .map(id -> entry(site, id))
          .map(entry -> entry.get("atTable") + " " + entry.get("description").asString())
          .satisfiesExactly(
              card -> assertThat(card).startsWith("true A playbook. Three raiders hunt"),
              card -> assertThat(card).isEqualTo("false Your own scenario, from " + battle + "."),
              card -> assertThat(card).startsWith("true You move the counters on your own board"),
              card -> assertThat(card).isEqualTo("false " + Games.description("blockade")));
    }
  }
}
