package dev.seafog.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.farseas.FarSeasPlugin;
import dev.seafog.ai.gwas.Gwas;
import dev.seafog.ai.gwas.GwasPlugin;
import dev.seafog.ai.gwas.GwasScenario;
import dev.seafog.ai.jutland.Jutland;
import dev.seafog.ai.jutland.JutlandPlugin;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.play.Scenario;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.sevenseas.SevenSeasPlugin;
import dev.seafog.core.BadInputException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatalogueTest {
  private static final Catalogue GWAS = Catalogue.of(new GwasPlugin());
  private static final Scenario NORTH_SEA = GWAS.scenario("gwas/north-sea");

  /** A game with the rules of another, which is enough to be read and saved. */
  record Copy(String name) implements Scenario {
    @Override
    public String kind() {
      return "copy";
    }

    @Override
    public Game<?> game() {
      return Games.atTable("far-seas").game();
    }
  }

  private static Plugin doctrine(String side, String name) {
    return offers ->
        offers.doctrines(
            GwasScenario.class,
            side,
            scenario ->
                List.of(
                    GWAS.commander(scenario, side, "printed")
                        .renamed(name, "")
                        .with(Gwas.ORDERS, (briefing, dice) -> Map.of())));
  }

  private static void assertRefused(ThrowingCallable call, String... words) {
    assertThatThrownBy(call).isInstanceOf(BadInputException.class).hasMessageContainingAll(words);
  }

  /** Found through the service file that the test writes. */
  public static final class Outside implements Plugin {
    @Override
    public void offer(Offers offers) {
      throw new IllegalStateException("No charts.");
    }
  }

  private static ClassLoader naming(Path folder, String plugin) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve(Plugin.class.getName()), plugin);
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, Plugin.class.getClassLoader());
  }

  @Test
  void aClassLoadersPluginsAreFoundAndABrokenOneIsNamed(@TempDir Path folder) throws IOException {
    assertThat(Catalogue.load(naming(folder, "")).names()).startsWith("gwas", "far-seas");
    assertRefused(
        () -> Catalogue.load(naming(folder, "no.such.Plugin")),
        "cannot be loaded",
        "no.such.Plugin");
    assertRefused(
        () -> Catalogue.load(naming(folder, Outside.class.getName())),
        "Outside is broken: java.lang.IllegalStateException: No charts.");
  }

  @Test
  void aScenarioIsListedWithItsOwnPlaybooksWhichPlayByName() {
    Catalogue all = Games.catalogue();
    assertThat(all.playbooks("gwas/north-sea")).containsKey("wary").doesNotContainKey("scattering");
    assertThat(all.description("gwas/north-sea")).startsWith("Hunt a German raid");
    assertThat(all.atTableScenarioNames("jutland")).isNotEmpty().allMatch(s -> s.startsWith("jut"));
    assertThat(all.atTableScenarioNames("gwas")).isEmpty();
    Setup setup = Setup.of(NORTH_SEA, 1);
    Setup wary = all.withDoctrine(setup, "german", "Wary");
    assertThat(wary.playbook("german").orElseThrow().name()).isEqualTo("Wary Germans");
    assertThat(wary.withDoctrine("british", "printed").playbook("german")).isPresent();
    assertThat(wary.withDoctrine("german", "printed").playbook("german")).isEmpty();
    assertRefused(() -> all.withDoctrine(setup, "german", "scattering"), "printed", "wary");
    assertThatThrownBy(() -> all.withDoctrine(setup, "british", "x"))
        .message()
        .doesNotContain("wary");
    assertRefused(
        () -> GWAS.with(offers -> offers.playbook("gwas/other", "wary", "wary.toml")),
        "playbook \"gwas/wary\"",
        "GwasPlugin",
        "CatalogueTest");
  }

  @Test
  void aPlaybookIsReadAsAScenarioOnlyIfItIsPlayedBesideABox() {
    String rules = "[[rules]]\ndo = 'port'";
    assertThat(GWAS.read(rules, file -> "").name()).isEqualTo("Playbook");
    assertRefused(() -> GWAS.read("game = 'gwas'\n" + rules, file -> ""), "--doctrine SIDE=FILE");
    assertRefused(() -> GWAS.read("[[rules]]\nname = 'x'", file -> ""), "\"game\" is missing");
  }

  @Test
  void aHostsOwnListHoldsNothingElse() {
    assertThat(GWAS.names()).containsExactly("gwas");
    assertThat(GWAS.procedures()).isNotEmpty().allMatch(p -> p.name().startsWith("gwas/"));
    assertRefused(() -> GWAS.atTable("jutland"), "no game \"jutland\"", "plug-in");
    assertThat(Games.names()).startsWith("gwas", "far-seas", "jutland", "seven-seas");
  }

  @Test
  void aGameMayOfferNothingButItsRecord() {
    Catalogue more = GWAS.with(offers -> offers.game("copy", Copy.class));
    Scenario mine = more.read("game = 'copy'\nname = 'Mine'", file -> "");
    String save = Setup.of(mine, 1).withPlayer("allied").start().save();
    assertThat(more.resume(save).setup().scenario()).isEqualTo(new Copy("Mine"));
    assertThat(more.names()).containsExactly("gwas");
    assertThat(more.with(o -> o.scenario("copy/one", "", mine)).names()).contains("copy");
    assertRefused(() -> more.atTable(mine), "no rules for play at the table");
    assertRefused(() -> GWAS.resume(save), "no game \"copy\"", "plug-in");
  }

  @Test
  void aDoctrineForAnotherGameIsListedPlayedAndResumedByName() {
    Catalogue more = GWAS.with(doctrine("german", "idle"));
    assertThat(more.commanders(NORTH_SEA, "German")).hasToString("[printed, idle]");
    assertThat(more.commanders(NORTH_SEA, "british")).hasToString("[printed]");
    Session session =
        more.withDoctrine(Setup.of(NORTH_SEA, 1), "german", "idle").withPlayer("british").start();
    assertThat(more.resume(session.save()).setup().commander("german")).hasToString("idle");
    assertRefused(() -> GWAS.resume(session.save()), "\"idle\"", "plug-in");
  }

  @Test
  void aNameThatIsOfferedTwiceIsRefusedAndBothAreNamed() {
    assertRefused(
        () -> GWAS.with(offers -> offers.game("GWAS", Copy.class)), "GwasPlugin", "CatalogueTest");
    assertRefused(
        () -> GWAS.with(offers -> offers.scenario("gwas/north-sea", "", NORTH_SEA)),
        "scenario \"gwas/north-sea\"",
        "GwasPlugin");
    Procedure speed = Procedure.of("gwas/fleet-speed", "", dice -> 1);
    assertRefused(
        GWAS.with(offers -> offers.procedures(() -> List.of(speed)))::procedures,
        "procedure \"gwas/fleet-speed\"");
    assertRefused(
        () -> GWAS.with(doctrine("german", "printed")).commanders(NORTH_SEA, "german"),
        "german doctrine \"printed\"",
        "the game itself");
  }

  @Test
  void aBrokenPluginIsNamedWithItsFault() {
    assertRefused(() -> GWAS.with(offers -> offers.game("a.b", Copy.class)), "is broken", "a.b");
    assertRefused(
        () -> GWAS.with(offers -> offers.scenario("gone", "", "gone.toml")).scenario("gone"),
        "gone.toml",
        "CatalogueTest");
    assertRefused(
        () -> GWAS.with(o -> o.game("other", Copy.class)).read("game='other'\nname='x'", f -> ""),
        "could not be resumed",
        "\"copy\"");
    Plugin misplaced =
        o -> o.doctrines(GwasScenario.class, "german", s -> List.of(Jutland.IN_PORT));
    assertRefused(
        () -> GWAS.with(misplaced).commanders(NORTH_SEA, "german"), "is broken", "in-port");
  }

  private static List<String> offeredBy(Plugin plugin) {
    Catalogue own = Catalogue.of(plugin);
    List<String> offered = new ArrayList<>(own.atTableNames());
    for (String scenario : own.scenarioNames()) {
      offered.add(scenario);
      offered.addAll(own.playbooks(scenario).keySet());
    }
    assertThat(own.procedures()).isNotEmpty();
    return offered;
  }

  @Test
  void eachBundledGameIsAPluginThatNeedsNoOther() {
    assertThat(offeredBy(new GwasPlugin())).containsExactly("gwas", "gwas/north-sea", "wary");
    assertThat(offeredBy(new FarSeasPlugin()))
        .containsExactly("far-seas", "far-seas/allied", "far-seas/german", "scattering");
    assertThat(offeredBy(new SevenSeasPlugin()))
        .containsExactly("seven-seas", "seven-seas/solitaire", "shadowing");
    assertThat(offeredBy(new JutlandPlugin()))
        .containsExactly(
            "jutland",
            "jutland/battlecruisers-1915",
            "jutland/mediterranean-1914",
            "jutland/strategic",
            "jutland/hidden-search",
            "tip-and-run",
            "trained");
    assertThat(Catalogue.of(new JutlandPlugin()).atTableScenarioNames("jutland")).hasSize(4);
  }
}
