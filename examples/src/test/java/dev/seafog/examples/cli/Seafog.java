package dev.seafog.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One run of the command line, in this JVM. */
public record Seafog(int status, String out, String err) {
  public static Seafog run(String... args) {
    return typing("", args);
  }

  public static Seafog typing(String input, String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = Main.run(new StringReader(input), out, err, args);
    return new Seafog(status, out.toString(), err.toString());
  }

  /** Returns what a run that succeeded printed. */
  public String output() {
    assertThat(err).isEmpty();
    assertThat(status).isZero();
    return out;
  }

  /** Returns the message of a run that was refused as a user's mistake. */
  public String refusal() {
    assertThat(status).as(err).isEqualTo(2);
    assertThat(err).startsWith("seafog: ").doesNotContain("Exception", "\tat ");
    return err;
  }

  /** Prepares to run the command line in a JVM of its own. */
  public static ProcessBuilder process(String... args) {
    List<String> command = new ArrayList<>();
    Collections.addAll(
        command,
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Xmx256m",
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-cp",
        System.getProperty("java.class.path"),
        Main.class.getName());
    Collections.addAll(command, args);
    return new ProcessBuilder(command);
  }
}
