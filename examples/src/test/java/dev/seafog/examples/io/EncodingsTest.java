package dev.seafog.examples.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingsTest {
  private static final List<String> TEXTS =
      List.of(
          "1-6 A",
          "1-6 é",
          "d6,Result\n1-2,Miss\n3-4,Straddle\n5-6,Hit\n",
          "d100 Sea\n01-94 Calm\n95-00 Gale\n",
          "Weather\n\n1 - 10\tClear\n11 - 18\tMist\n19 - 20\tGale\n",
          "| 2d6 | Result |\n|---|---|\n| 4 or less | Breaks off |\n| 5+ | Holds |\n",
          "1-3 1\n4-6 2\n",
          "1-3 Böe\n4-6 Nebel\n",
          "1-3 Brume légère\n4-6 Tempête\n",
          "1-3 Mañana\n4-6 ¡Sí!\n",
          "1-3 £5\n4-6 ½ speed\n",
          "1-3 €5\n4-6 it’s “ok”\n",
          "1-3 Göteborg\n4-6 Ærø\n",
          """
          d6
          1-3 The ship is in the area and the rest of the fleet is on the station
          4-6 The captain of the Königsberg is sent to the station
          """);

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-16LE,false",
    "UTF-16BE,false",
    "windows-1252,false"
  })
  void smallFilesReadTheSameHoweverSaved(String encoding, boolean marked, @TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("table.txt");
    for (String text : TEXTS) {
      for (String variant :
          List.of(
              text,
              text.replace('-', '–'),
              text.replace("\n", "\r\n"),
              text.replaceFirst("e", "é"))) {
        Files.writeString(file, (marked ? "\uFEFF" : "") + variant, Charset.forName(encoding));
        assertThat(UserFiles.read(file).replace("\uFEFF", "")).isEqualTo(variant);
      }
    }
  }
}
