package dev.seafog.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.doctrine.Planner;
import dev.seafog.core.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A game of a user's own, as 0.1.0 saved it and as it is later rewritten. */
class MigrationsTest {
  private static final Decision<Object, Integer> ANY =
      Decision.unless("any", (state, order) -> Optional.empty());

  private static String oldSave() throws IOException {
    return Files.readString(Path.of("src/test/resources/stored/convoy.seafog.json"));
  }

  record Best(double score) {}

  private static List<Commander> remembering(String doctrine, String memory) {
    return List.of(
        Commander.named(doctrine, "")
            .with(ANY, memory, new Best(0), (state, best, dice) -> new Planner.Plan<>(best, 1)));
  }

  record First(int turns) implements Solo<First.State> {
    enum Mood {
      BOLD,
      SHY
    }

    record Ship(String name, int hull, Mood mood) {}

    record State(int turn, List<Ship> ships, int fuel) {}

    record Sunk(String type, int tons) implements Payload {}

    @Override
    public State start() {
      return new State(1, List.of(), 0);
    }

    @Override
    public List<Commander> commanders(String side) {
      return remembering("plain", "best");
    }

    @Override
    public List<Class<? extends Payload>> payloads() {
      return List.of(Sunk.class);
    }
  }

  record Second(int nights, int moon) implements Solo<Second.Night> {
    static final Migrations MIGRATIONS =
        Migrations.NONE
            .rename("scenario.turns", "nights")
            .add("scenario.moon", 3)
            .rename("**.ships.hull", "strength")
            .renameValue("state.ships.mood", "bold", "keen")
            .move("state.fuel", "state.stores.coal")
            .convert("state.stores.coal", tons -> tons + " tons")
            .edit(
                "state",
                Second.class,
                (night, game) -> night.put("left", game.nights() - (int) night.get("turn")))
            .remove("state.turn")
            .rename("payload:sunk.tons", "size")
            .rename("memories.blue/best", "blue/record")
            .renameValue("doctrines.blue.name", "plain", "steady");

    enum Temper {
      KEEN,
      SHY
    }

    record Vessel(String name, int strength, Temper mood) {}

    record Stores(String coal) {}

    record Night(int left, List<Vessel> ships, Stores stores) {}

    record Sinking(String type, int size) implements Payload {
      static final String SAVED_AS = "sunk";
    }

    @Override
    public Night start() {
      return new Night(1, List.of(), new Stores(""));
    }

    @Override
    public List<Commander> commanders(String side) {
      return remembering("steady", "record");
    }

    @Override
    public List<Class<? extends Payload>> payloads() {
      return List.of(Sinking.class);
    }
  }

  @Test
  void aSaveOfFormatOneOpensWithEveryAnswer() throws IOException {
    Session session = Session.resume(oldSave(), First.class);
    assertThat(session.prompt().orElseThrow().text()).isEqualTo("Fire?");
    assertThat(session.save()).contains("\"score\":\"Infinity\"");
    assertThat(Session.resume(session.save(), First.class).events())
        .singleElement()
        .extracting(event -> event.payload().orElseThrow())
        .isEqualTo(new First.Sunk("collier", 400));
    for (String question : List.of("Speed?", "Fire?", "Speed?")) {
      session.undo();
      assertThat(session.prompt().orElseThrow().text()).isEqualTo(question);
    }
    assertThat(session.canUndo()).isFalse();
  }

  @Test
  void migrationsReachEveryPartOfASaveAndRunOnce() throws IOException {
    Session session = Session.resume(Session.resume(oldSave(), Second.class).save(), Second.class);
    List<Second.Vessel> ships =
        List.of(
            new Second.Vessel("Ajax", 3, Second.Temper.KEEN),
            new Second.Vessel("Hero", 2, Second.Temper.SHY));
    assertThat(session.setup().scenario()).isEqualTo(new Second(5, 3));
    assertThat(session.view().status())
        .isEqualTo(new Second.Night(3, ships, new Second.Stores("16 tons")).toString());
    assertThat(session.events().get(0).payload()).contains(new Second.Sinking("collier", 400));
    assertThat(session.save()).contains("\"blue/record\":{\"score\":\"Infinity\"}");
    session.undo();
    session.undo();
    assertThat(session.view().status()).contains("left=4", "20 tons");
  }

  @Test
  void aSaveFromALaterVersionIsRefusedAsSuch() throws IOException {
    String later = Session.resume(oldSave(), Second.class).save();
    assertThatThrownBy(() -> Session.resume(later, First.class))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("newer release of its game");
  }

  @Test
  void aMemoryThatNoDoctrineKeepsIsRefusedByName() throws IOException {
    String save = oldSave().replace("blue/best", "blue/former");
    assertThatThrownBy(() -> Session.resume(save, First.class))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("memory \"blue/former\"");
  }

  @Test
  void theSchemaAcceptsWhatMigrationsExplainAndNamesTheRest() {
    String first = Migrations.schema("", List.of(new First(5)));
    assertThat(first).doesNotContain("Ship", "State", "seafog");
    List<Second> second = List.of(new Second(5, 3));
    assertThat(Migrations.schema(first, second)).isEqualTo(Migrations.schema("", second));

    String unexplained = first.replace("\"schema-version\" : 1", "\"schema-version\" : 12");
    assertThatThrownBy(() -> Migrations.schema(unexplained, second))
        .hasMessageContainingAll(
            ".remove(\"scenario.turns\")",
            ".add(\"scenario.moon\", VALUE)",
            "state.ships.hull is gone",
            "state.ships.mood can no longer be \"One of bold\"",
            "payload:sunk.tons is gone",
            "memories.blue/best is gone",
            "doctrines.blue.name can no longer be \"One of plain\"");
  }

  @Test
  void aCallersOwnDoctrineAndMemoryAreNotMigrated() {
    Commander mine =
        Commander.named("plain", "")
            .with(
                ANY,
                "mine",
                new Tug.Count(0),
                (state, count, dice) -> new Planner.Plan<>(count, 1));
    Session session = Setup.of(new Third(), 1).withDoctrine("blue", mine).start();
    String old = session.save().replace("\"version\":3", "\"version\":1");
    assertThat(Session.resume(old, Third.class, mine).save())
        .isEqualTo(session.save())
        .isNotEqualTo(old);
  }

  record Third() implements Solo<Best> {
    static final Migrations MIGRATIONS =
        Migrations.NONE
            .renameValue("doctrines.*.name", "plain", "steady")
            .rename("**.decisions", "score");

    @Override
    public Best start() {
      return new Best(0);
    }

    @Override
    public List<Commander> commanders(String side) {
      return remembering("steady", "best");
    }
  }

  @Test
  void aMoveStaysWithinOnePartOfASave() {
    assertThat(Migrations.NONE.move("state.plan", "memories.blue/plan").version()).isEqualTo(2);
    assertThatThrownBy(() -> Migrations.NONE.move("scenario.turns", "state.turns"))
        .hasMessage("Only edit can take scenario.turns to state.turns.");
  }

  @Test
  void aGamesOwnMemoryIsMigratedEvenUnderACallersName() {
    Commander mine = remembering("mine", "best").get(0);
    String save = Setup.of(new Third(), 1).withDoctrine("blue", mine).start().save();
    String old =
        save.replace("\"version\":3", "\"version\":1").replace("\"score\"", "\"decisions\"");
    assertThat(Session.resume(old, Third.class, mine).save()).isEqualTo(save);
  }
}
