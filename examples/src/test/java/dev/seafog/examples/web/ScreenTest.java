package dev.seafog.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.examples.tiny.Blockade;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What the page is told of a game. */
class ScreenTest {
  @TempDir Path folder;

  private static List<Integer> turnsInTheLog(JsonNode screen) {
    return screen.get("log").valueStream().map(e -> e.get("turn").asInt()).distinct().toList();
  }

  @Test
  void aFrameOfTheReplayShowsATurnAsItBeganAndAnyOtherNumberShowsTheEnd() {
    try (Site site = new Site(folder, new Blockade(1))) {
      JsonNode screen = site.start("far-seas/allied", "allied", 1);
      while (screen.get("ending").isNull()) {
        screen = site.answer(screen, "").json();
      }
      String game = Site.game(screen);
      int last = screen.get("frames").asInt() - 1;
      Function<Integer, JsonNode> frame =
          number -> site.get("/api/game", "game", game, "frame", "" + number).json();
      assertThat(frame.apply(0).at("/view/turn").asInt()).isEqualTo(1);
      assertThat(turnsInTheLog(frame.apply(2))).endsWith(1, 2);
      assertThat(turnsInTheLog(screen)).contains(1, 2, 3, 12);
      assertThat(List.of(frame.apply(last), frame.apply(-1))).containsOnly(site.look(screen));
      assertThat(site.answer(screen, "").body()).isEqualTo("The game is over.");
    }
  }

  @Test
  void onlyTheShadingThatIsAskedForIsDrawn() {
    try (Site site = new Site(folder, new Drill("F3"))) {
      JsonNode screen = site.start("drill", site.usualSide("drill"), 1);
      Function<String, JsonNode> picture =
          name ->
              site.get("/api/game", "game", Site.game(screen), "overlay", name)
                  .json()
                  .get("picture");
      assertThat(picture.apply(screen.at("/overlays/0").asString()))
          .isNotEqualTo(screen.get("picture"));
      assertThat(picture.apply("no such shading")).isEqualTo(screen.get("picture"));
    }
  }

  @Test
  void aGameWithNoSeedGetsAFreshOneThatIsShortEnoughToType() {
    try (Site site = new Site(folder, new Blockade(1))) {
      Set<String> seeds = new HashSet<>();
      for (int game = 0; game < 4; game++) {
        JsonNode screen = site.post("/api/start", "scenario", "drill", "side:runner", "").json();
        seeds.add(site.answer(screen, "north").json().at("/ending/seed").asString());
      }
      assertThat(seeds).hasSize(4).allMatch(seed -> seed.matches("\\d{1,15}"));
    }
  }

  @Test
  void aSeatIsSentItsGameAfterAnAnswerAndMayNotAnswerFromAnOldPage() {
    try (Site site = Site.withKeys(folder, new Drill("F3"))) {
      URI british = site.startForTwo("jutland/battlecruisers-1915", 1).get(0);
      String stamp = site.get(british, "/api/stamp").json().asString();
      assertThat(site.post(british, "/api/answer", "stamp", "old", "answer", "hold").status())
          .isEqualTo(409);
      JsonNode screen = site.post(british, "/api/answer", "stamp", stamp, "answer", "hold").json();
      assertThat(screen).isEqualTo(site.get(british, "/api/game").json());
      assertThat(screen.get("notice").isNull()).isTrue();
    }
  }
}
