package dev.seafog.examples.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.examples.tiny.Blockade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveTest {
  @TempDir Path folder;

  private static Session game(long seed) {
    return Setup.of(new Blockade(6), seed).withPlayer("runner").start();
  }

  @Test
  void twoGamesThatPickTheSameNameBothSurvive() {
    Autosave first = Autosave.in(folder, "Blockade!");
    Autosave second = Autosave.in(folder, "Blockade!");
    assertThat(first.save(game(1))).isEmpty();
    assertThat(second.save(game(2)).orElseThrow()).contains("blockade-2.seafog.json");
    assertThat(first.save(game(1))).isEmpty();
    assertThat(Catalogue.resume(first.file()).setup().seed()).isEqualTo(1);
    assertThat(Catalogue.resume(second.file()).setup().seed()).isEqualTo(2);
  }

  @Test
  void aFailedSaveIsReportedAndTheNextOneIsTriedAgain() throws IOException {
    Autosave autosave = Autosave.creating(folder.resolve("gone/game"));
    assertThat(autosave.save(game(1)).orElseThrow()).contains("NOT SAVED", "Play can go on");
    assertThat(autosave.isCurrent()).isFalse();
    Files.createDirectory(folder.resolve("gone"));
    assertThat(autosave.save(game(1))).isEmpty();
    assertThat(autosave.isCurrent()).isTrue();
  }

  /** A reader sees at each moment what a killed process would have left. */
  @Test
  void theFileIsAWholeSaveAtEveryMoment() {
    Session session = Setup.of(Games.scenario("gwas/north-sea"), 1).withPlayer("british").start();
    Autosave autosave = Autosave.in(folder, "game");
    assertThat(autosave.save(session)).isEmpty();
    var saving =
        java.util.concurrent.CompletableFuture.runAsync(
            () ->
                IntStream.range(0, 100).forEach(i -> assertThat(autosave.save(session)).isEmpty()));
    String whole = UserFiles.readOwn(autosave.file());
    do {
      assertThat(UserFiles.readOwn(autosave.file())).isEqualTo(whole).endsWith("}");
    } while (!saving.isDone());
    saving.join();
  }
}
