package dev.seafog.ai.testing;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.EngineSchema;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is saved has a checked-in schema, which may change only with a migration. */
class SchemaTest {
  private static final Path FOLDER = Path.of("src/test/resources/schemas");

  static List<String> games() {
    return Games.names();
  }

  @ParameterizedTest
  @MethodSource("games")
  void onAChart(String game) {
    GameSuite.assertSchema(
        FOLDER.resolve(game + ".json"),
        Games.scenarioNames().stream()
            .filter(name -> name.startsWith(game + "/"))
            .map(Games::scenario)
            .toList());
  }

  @ParameterizedTest
  @MethodSource("games")
  void atTheTable(String game) {
    GameSuite.assertSchema(FOLDER.resolve(game + "-at-table.json"), List.of(Games.atTable(game)));
  }

  @Test
  void theEngine() {
    SchemaCheck.run(FOLDER.resolve("engine.json"), EngineSchema::update);
  }
}
