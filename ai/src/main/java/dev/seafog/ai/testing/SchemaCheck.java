package dev.seafog.ai.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** Holds a schema to its checked-in file. Stateless. */
final class SchemaCheck {
  private SchemaCheck() {}

  static void run(Path file, UnaryOperator<String> update) {
    try {
      String recorded = Files.exists(file) ? Files.readString(file) : "";
      String today = update.apply(recorded);
      if (Boolean.getBoolean("seafog.record")) {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.writeString(file, today);
      } else if (!today.equals(recorded)) {
        throw new AssertionError(
            file
                + " is out of date, though old saves still open. Run this test with"
                + " -Dseafog.record=true, and check the file in.");
      }
    } catch (IllegalStateException e) {
      throw new AssertionError(file + ": " + e.getMessage(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
