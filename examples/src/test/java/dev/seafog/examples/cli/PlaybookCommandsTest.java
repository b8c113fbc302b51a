package dev.seafog.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.simulation.Estimate;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaybookCommandsTest {
  private static final String BATTLE = "jutland/battlecruisers-1915";
  private static final String EXAMPLE = "playbooks/commerce-raiders.toml";
  private static final String CLOSING =
      "name = 'Closing'\ngame = 'jutland'\n[[rules]]\nat = 'stance'\ndo = 'close'\n";

  @TempDir Path folder;

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private static Seafog train(Object out, String... more) {
    List<String> args =
        new ArrayList<>(
            List.of(
                "train",
                BATTLE,
                "--seed",
                "1",
                "--search",
                "300",
                "--games",
                "20",
                "--out",
                out.toString()));
    args.addAll(List.of(more));
    return Seafog.run(args.toArray(String[]::new));
  }

  @Test
  void theExampleIsSoundAndItsAidIsWritten() throws IOException {
    Path aid = folder.resolve("aid.html");
    assertThat(Seafog.run("playbook", EXAMPLE, "--html", aid.toString()).output())
        .contains("Commerce raiders, beside a boxed game", "every rule decided something")
        .contains("Wrote " + aid + ". Open it");
    assertThat(Files.readString(aid)).contains("Is it short of coal?");
    Seafog.run("playbook", EXAMPLE, "--html", aid.toString()).output();
    String other = file("mine.html", "<p>Mine");
    Seafog refused = Seafog.run("playbook", EXAMPLE, "--html", other);
    assertThat(refused.refusal()).contains("left as it is");
    assertThat(refused.out()).isEmpty();
  }

  @Test
  void theExampleGivesTheOddsOfItsTable() {
    // Two escorts and two hits add 3, so a 1 attacks, 2 and 3 shadow, and the rest keep clear.
    assertThat(
            Seafog.run(
                    "odds",
                    EXAMPLE,
                    "--set",
                    "convoy=yes",
                    "--set",
                    "escorts=2",
                    "--set",
                    "damage=2",
                    "--tsv")
                .out()
                .lines())
        .containsExactly(
            "Attack the convoy.\t1/6",
            "Shadow the convoy from the next area.\t1/3",
            "Keep clear of the convoy, and stay where it is.\t1/2");
  }

  @Test
  void aGameAgainstAPlaybookResumesWhenItsFileHasGone() throws IOException {
    String playbook = file("closing.toml", CLOSING);
    String save = folder.resolve("game.json").toString();
    Seafog.typing(
            "quit\n",
            "play",
            BATTLE,
            "--seed",
            "1",
            "--doctrine",
            "german=" + playbook,
            "--save",
            save)
        .output();
    Files.delete(Path.of(playbook));
    assertThat(Seafog.typing("hold\nlog all\nquit\n", "resume", save).output())
        .contains("Germans close");
  }

  @Test
  void aMisspeltNameIsRefusedBeforeTheGameBegins() throws IOException {
    String playbook = file("wrong.toml", CLOSING + "if = 'rnage < 15'\n");
    assertThat(
            Seafog.run("simulate", BATTLE, "--games", "1", "--doctrine", "german=" + playbook)
                .refusal())
        .contains("wrong.toml", "rule 1", "range");
    assertThat(Seafog.run("play", playbook).refusal()).contains("--doctrine SIDE=FILE");
  }

  @Test
  void trainingWritesAPlaybookThatPlaysAndIsTheSameOnAnyNumberOfThreads() throws IOException {
    Path out = folder.resolve("bred.toml");
    assertThat(train(out, "--threads", "1").output())
        .containsPattern("It won [\\d.]+% \\([\\d.]+% to [\\d.]+%\\) of 20 fresh games");
    String first = Files.readString(out);
    train(out, "--threads", "3").output();
    assertThat(Files.readString(out)).isEqualTo(first);
    Seafog.run("simulate", BATTLE, "--games", "2", "--doctrine", "british=" + out).output();
  }

  @Test
  void trainingNeverReplacesAFileThatAPersonWrote() throws IOException {
    String mine = file("mine.toml", CLOSING);
    assertThat(train(mine, "--from", mine).refusal()).contains("left as it is");
    assertThat(Files.readString(Path.of(mine))).isEqualTo(CLOSING);
    assertThat(train(folder.resolve("new.toml"), "--from", "steady").refusal())
        .contains("Only a playbook");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS) // There a process that is asked to stop runs no shutdown hook.
  void trainingThatIsStoppedKeepsItsBestSoFar() throws Exception {
    Path out = folder.resolve("bred.toml");
    Process process =
        Seafog.process(
                "train",
                "gwas/north-sea",
                "--side",
                "german",
                "--seed",
                "1",
                "--search",
                "50000000",
                "--from",
                "wary",
                "--out",
                out.toString())
            .redirectErrorStream(true)
            .start();
    try {
      var printed = process.inputReader(StandardCharsets.UTF_8);
      assertThat(printed.readLine()).contains("German side");
      process.toHandle().destroy();
      assertThat(printed.lines()).anyMatch(line -> line.startsWith("Stopped early."));
    } finally {
      process.destroyForcibly();
    }
    assertThat(Files.readString(out)).contains("Wary Germans", "do = \"port\"");
  }

  @Test
  void theProbeReportsBothPlansBesideTheDoctrine() {
    assertThat(
            Seafog.run("probe", BATTLE, "--seed", "1", "--search", "300", "--games", "20").output())
        .startsWith("Battlecruiser Squadrons 1915, British side, against tactician, seed 1\n")
        .containsPattern("nothing but the turn\n +(1\\. |It has no rules)")
        .containsPattern("look at the game\n +(1\\. |It has no rules)")
        .containsPattern("Draws\n  the doctrine tactician +\\d")
        .containsSubsequence(
            "best rote plan",
            "best reactive plan",
            "Wins in 20 fresh games",
            "the rote plan",
            "the reactive plan",
            "the doctrine tactician",
            "only Enter",
            "random orders");
  }

  private static Seafog check(String playbook, String... more) {
    return Seafog.run(
        Stream.concat(Stream.of("playbook", playbook, "--games=1"), Stream.of(more))
            .toArray(String[]::new));
  }

  @Test
  void aPlaybookIsSaidBackRuleByRuleAndARuleThatIsNeverReachedIsPointedOut() throws IOException {
    String playbook = file("two.toml", CLOSING + "[[rules]]\nat = 'stance'\ndo = 'hold'\n");
    assertThat(check(playbook, "--scenario", BATTLE).output().lines())
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("Closing, for the game jutland"),
            line -> assertThat(line).isEqualTo("  1. At stance: close."),
            line -> assertThat(line).isEqualTo("  2. At stance: hold."),
            line -> assertThat(line).startsWith("! Rule 2 decided nothing"));
  }

  @Test
  void aPlaybookWithNoRulesSaysWhatItDoesInstead() throws IOException {
    assertThat(check(file("none.toml", "game = 'blockade'\nrules = []\n")).output())
        .contains("It has no rules, so it gives the usual answer");
  }

  @Test
  void aPlaybookThatCannotBeTriedSaysWhy() throws IOException {
    assertThat(check(EXAMPLE, "--scenario", BATTLE).refusal()).contains("names no game");
    assertThat(check(file("a.toml", CLOSING), "--scenario", "blockade").refusal())
        .contains("a.toml", "for jutland, and not for blockade");
    assertThat(check(file("b.toml", "side = 'french'\n" + CLOSING)).refusal())
        .contains("b.toml", "french", "british", "german");
    assertThat(check(file("c.toml", CLOSING + "if = 'rnage < 9'"), "--scenario", BATTLE).refusal())
        .contains("c.toml", "rnage");
  }

  @Test
  void theOddsOfAPlaybookSayWhatTheyAssume() {
    assertThat(Seafog.run("odds", EXAMPLE, "--set", "damage=4").output())
        .startsWith("Odds of Commerce raiders, damage=4")
        .contains("assumes that it is the first unit, it is turn 1 and any cup or deck is full");
    assertThat(
            Seafog.run("odds", EXAMPLE, "--set=damage=4", "--set=unit=Kormoran", "--set=turn=2")
                .output())
        .contains("assumes that any cup or deck is full");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--column=2", "--modifier=1", "--scenario=blockade"})
  void theOddsOfAPlaybookTakeNoOptionThatIsForTablesOrProcedures(String option) {
    assertThat(Seafog.run("odds", EXAMPLE, "--set=damage=4", option).refusal())
        .contains(option.substring(0, option.indexOf('=')));
  }

  private static Seafog trainRunner(Path out) {
    return Seafog.run("train", "blockade", "--seed=1", "--search=60", "--games=20", "--out=" + out);
  }

  @Test
  void trainingSaysWhatItFoundAndHowToPlayAgainstIt() {
    Path out = folder.resolve("bred.toml");
    assertThat(trainRunner(out).output())
        .containsPattern("^Blockade, Runner side, against wary, seed 1\n +(1\\. |It has no rules)")
        .containsSubsequence("It won", "Wrote " + out, "To compare, wary won")
        .endsWith("--doctrine runner=" + out + "\n");
  }

  @Test
  void trainingRefusesAFileThatItCouldNotUseBeforeItBegins() throws IOException {
    assertThat(trainRunner(folder.resolve("bred")).refusal()).contains("a name with an ending");
    Seafog refused = trainRunner(Path.of(file("mine.toml", CLOSING)));
    assertThat(refused.refusal()).contains("left as it is");
    assertThat(refused.out()).isEmpty();
  }

  @Test
  void aShareIsGivenAsAPercentageWithItsInterval() {
    assertThat(SearchOptions.percent(new Estimate(0.5, 0.4321, 0.625)))
        .isEqualTo("50.0% (43.2% to 62.5%)");
  }

  @Test
  void aSimulationNamesItsDoctrinesAndMayBeSetAgainstAPlaybook() throws IOException {
    String playbook = file("main.toml", "game = 'blockade'\n[[rules]]\ndo = 'main'\n");
    assertThat(
            Seafog.run("simulate", "blockade", "--games=5", "--versus=patrol=" + playbook).output())
        .contains("Blockade (runner=wary, patrol=wary)")
        .doesNotContainIgnoringCase("stopped");
    assertThat(Seafog.run("simulate", "blockade", "--games=5", "--versus=wary").refusal())
        .contains("SIDE=NAME");
  }
}
