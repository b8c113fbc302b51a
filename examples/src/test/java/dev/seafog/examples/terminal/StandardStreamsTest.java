package dev.seafog.examples.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.examples.cli.Seafog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardStreamsTest {
  /** Java sets {@code sun.stdout.encoding} at a console, so setting it stands in for one. */
  @ParameterizedTest
  @CsvSource({
    "sun.stdout.encoding, IBM850, IBM850, Lützow's, ██",
    "sun.stdout.encoding, US-ASCII, US-ASCII, Lutzow's, ##",
    "file.encoding, IBM850, UTF-8, Lützow’s, █▌"
  })
  void aConsoleGetsItsOwnCharsetAndAPipeUtf8(
      String property, String value, String charset, String name, String bar, @TempDir Path folder)
      throws IOException, InterruptedException {
    Path table = Files.writeString(folder.resolve("guns.txt"), "1-4 Miss\n5 Lützow’s\n6 Hit\n");
    ProcessBuilder odds = Seafog.process("odds", table.toString());
    odds.command().add(1, "-D" + property + "=" + value);

    Process process = odds.start();
    String printed = new String(process.getInputStream().readAllBytes(), charset);

    assertThat(process.waitFor()).isZero();
    assertThat(printed).contains(name, bar).doesNotContain("?");
  }
}
