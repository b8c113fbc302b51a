package dev.seafog.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Choosing what to play beside the box. */
class TableMenuTest {
  @TempDir Path folder;

  private Seafog play(String typed, String... args) {
    List<String> all = new ArrayList<>(List.of("play", "--at-table", "--seed=1"));
    all.add("--save=" + folder.resolve("game.json"));
    all.addAll(List.of(args));
    return Seafog.typing(typed, all.toArray(String[]::new));
  }

  private Setup saved() throws IOException {
    return Games.resume(Files.readString(folder.resolve("game.json"))).setup();
  }

  @Test
  void aGameWithSeveralScenariosAsksForOneAndForASideUntilItUnderstands() throws IOException {
    assertThat(play("x\nmed\nboth\nquit\n", "jutland").output())
        .containsSubsequence(
            "Which do you want to play?",
            "\n  strategic            " + Games.description("jutland/strategic"),
            "! There is no choice \"x\".",
            "Which side do you play: british or german? Two players type both.",
            "Mediterranean 1914, at the table")
        .doesNotContain("Playing by");
    assertThat(saved().players()).containsExactly("british", "german");
  }

  @Test
  void oneSideMayBeChosen() throws IOException {
    play("med\ngerman\nquit\n", "jutland").output();
    assertThat(saved().players()).containsExactly("german");
  }

  @Test
  void aSideThatWasGivenIsNotAskedFor() throws IOException {
    assertThat(play("med\nquit\n", "jutland", "--side=german").output())
        .contains("Which do you want")
        .doesNotContain("Which side");
    assertThat(saved().players()).containsExactly("german");
  }

  @Test
  void twoPlayersWhoNameNoScenarioAreAskedNothing() {
    assertThat(play("quit\n", "jutland", "--side=british,german").output())
        .doesNotContain("Which do you want");
  }

  @Test
  void quittingTheMenuSavesNothing() {
    assertThat(play(" Quit\n", "jutland").refusal()).contains("No scenario was chosen.");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aScenarioFileIsNamedAsTheRulesInForce() throws IOException {
    String text = Games.files("jutland/battlecruisers-1915").values().iterator().next();
    Path file = Files.writeString(folder.resolve("mine.toml"), text);
    assertThat(play("quit\n", file.toString()).output())
        .startsWith("Playing by the scenario in " + file + ".");
  }
}
