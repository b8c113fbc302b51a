package dev.seafog.ai;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.seafog.ai.format.Binder;
import dev.seafog.ai.format.Document;
import dev.seafog.ai.format.Toml;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.play.Scenario;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The bundled games by name: their scenarios, procedures, files and saves.
 *
 * <pre>{@code
 * Session session = Setup.of(Games.scenario("gwas/north-sea"), 1916).start();
 * }</pre>
 *
 * <p>An unknown name, or a faulty file, is a {@link BadInputException}. Stateless.
 */
public final class Games {
  private static final String AT_TABLE = "/at-table";

  private Games() {}

  /** Returns the games' names, such as {@code gwas}. */
  public static List<String> names() {
    return Rulebooks.ALL.stream().map(Rulebook::name).toList();
  }

  /** Returns the bundled scenarios' names, such as {@code gwas/north-sea}. */
  public static List<String> scenarioNames() {
    return Rulebooks.ALL.stream()
        .flatMap(game -> game.scenarios().keySet().stream().map(name -> game.name() + "/" + name))
        .toList();
  }

  /** Says in a line what a bundled scenario is about. */
  public static String description(String scenario) {
    List<String> name = gameAndScenario(scenario);
    return Objects.requireNonNull(rulebook(name.get(0)).scenarios().get(name.get(1)));
  }

  /**
   * Returns a bundled scenario.
   *
   * @throws IllegalStateException if the class loader gives no resources
   */
  public static Scenario scenario(String name) {
    return load(name, new LinkedHashMap<>());
  }

  /**
   * Returns one of the doctrines that can play a side, such as {@code hunter}: to ask for orders
   * with no game running, or to make your own from.
   */
  public static Commander commander(Scenario scenario, String side, String doctrine) {
    return Setup.of(scenario, 0).withDoctrine(side, doctrine).commander(side);
  }

  /** Returns the text of a bundled scenario's files by their names, its own first. */
  public static Map<String, String> files(String scenario) {
    Map<String, String> files = new LinkedHashMap<>();
    load(scenario, files);
    return Collections.unmodifiableMap(files);
  }

  private static List<String> gameAndScenario(String typed) {
    return Splitter.on('/').splitToList(Words.choose("scenario", typed, scenarioNames(), n -> n));
  }

  private static Scenario load(String typed, Map<String, String> files) {
    List<String> name = gameAndScenario(typed);
    UnaryOperator<String> folder =
        file -> files.computeIfAbsent(file, f -> resource(name.get(0) + "/" + f));
    return read(folder.apply(name.get(1) + ".toml"), folder);
  }

  private static String resource(String path) {
    URL file = Games.class.getResource("scenarios/" + path);
    if (file == null) {
      throw new IllegalStateException(
          "The class loader cannot find the resource dev/seafog/ai/scenarios/"
              + path
              + ", which is in the seafog-ai jar. Read the scenario's files yourself, and pass their"
              + " text to Games.read.");
    }
    try {
      return Resources.toString(file, StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Reads a scenario file of any bundled game; its {@code game} key says which.
   *
   * @param files gives the text of a chart or table file that the scenario names
   */
  public static Scenario read(String toml, UnaryOperator<String> files) {
    Document document = Toml.read(toml, "scenario");
    String game =
        document
            .text("game")
            .orElseThrow(
                () ->
                    new BadInputException(
                        "The key \"game\" is missing. A scenario begins with game = \"NAME\", for "
                            + Words.or(names())
                            + "."));
    return new Binder(files).bind(document.without("game"), rulebook(game).onChartType());
  }

  /** Returns a game to be played beside its box, with no chart and the published tables. */
  public static Scenario atTable(String game) {
    return rulebook(game).atTable(Optional.empty());
  }

  /** Returns a scenario's game to be played beside its box, with that scenario's tables. */
  public static Scenario atTable(Scenario houseRules) {
    return rulebookOf(houseRules.kind()).atTable(Optional.of(houseRules));
  }

  /** Returns every game's named procedures, on the published tables. */
  public static List<Procedure> procedures() {
    return procedures(Optional.empty());
  }

  /** Returns every game's named procedures, those of the scenario's game on its tables. */
  public static List<Procedure> procedures(Scenario houseRules) {
    return procedures(Optional.of(houseRules));
  }

  private static List<Procedure> procedures(Optional<Scenario> houseRules) {
    return Rulebooks.ALL.stream().flatMap(game -> game.procedures(houseRules).stream()).toList();
  }

  /**
   * Carries on from a {@link Session#save} of any bundled game.
   *
   * @param own any doctrines of the caller's that the game was set up with
   */
  public static Session resume(String save, Commander... own) {
    return Session.resume(save, Games::scenarioType, own);
  }

  /** Returns the record that a {@link Scenario#kind} of a bundled game is saved as. */
  public static Class<? extends Scenario> scenarioType(String kind) {
    return kind.endsWith(AT_TABLE)
        ? rulebookOf(kind).atTableType()
        : rulebookOf(kind).onChartType();
  }

  private static Rulebook<?, ?> rulebookOf(String kind) {
    return rulebook(kind.replaceFirst(AT_TABLE + "$", ""));
  }

  private static Rulebook<?, ?> rulebook(String name) {
    return Words.choose("game", name, Rulebooks.ALL, Rulebook::name);
  }
}
