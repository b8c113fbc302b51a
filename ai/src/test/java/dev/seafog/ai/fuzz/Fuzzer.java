package dev.seafog.ai.fuzz;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Jazzer's target, for the reader that the system property {@code reader} names. */
public final class Fuzzer {
  private static final Readers READER =
      Readers.valueOf(System.getProperty("reader", "notation").toUpperCase(Locale.ROOT));

  private Fuzzer() {}

  /** Writes the reader's samples into the folder that the fuzzer starts from. */
  public static void main(String[] args) throws IOException {
    Path corpus = Files.createDirectories(Path.of(args[0]));
    List<String> samples = READER.samples();
    for (int i = 0; i < samples.size(); i++) {
      Files.writeString(corpus.resolve("sample-" + i), samples.get(i));
    }
  }

  /** Loads the classes first, since instrumenting them would be taken for a slow input. */
  public static void fuzzerInitialize() {
    READER.samples().forEach(sample -> READER.tolerate(sample.getBytes(StandardCharsets.UTF_8)));
  }

  public static void fuzzerTestOneInput(byte[] input) {
    READER.tolerate(input);
  }
}
