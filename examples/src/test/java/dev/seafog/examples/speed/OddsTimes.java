package dev.seafog.examples.speed;

import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import com.google.common.math.Quantiles;
import dev.seafog.core.odds.Distribution;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * Times exact odds beside icepool's times, and prints the table of docs/speed.md. It does without
 * JMH, whose forks have loaded much of the JDK before a first call begins.
 */
public final class OddsTimes {
  private static final long WARMING_NANOS = 700_000_000;
  private static final long TIMING_NANOS = 300_000_000;
  private static final int LEAST_CALLS = 7;
  private static final int FRESH_JVMS = 3;

  private OddsTimes() {}

  /** Prints the nanoseconds of one problem's first call, in a JVM that has done nothing else. */
  public static final class First {
    private First() {}

    public static void main(String[] args) {
      System.out.println(cpuTime(OddsProblems.named(args[0])));
    }
  }

  /**
   * Reads the file that the property {@code icepool} names, with lines of {@code problem<TAB>warm
   * ms<TAB>first ms<TAB>digest}. It stops unless the digest shows that the two answers are equal.
   */
  public static void main(String[] args) throws IOException {
    List<List<String>> lines =
        Files.readAllLines(Path.of(System.getProperty("icepool"))).stream()
            .map(Splitter.on('\t')::splitToList)
            .toList();
    Warmed.useEveryMode();
    for (List<String> cells : lines) {
      Supplier<List<?>> problem = OddsProblems.named(cells.get(0));
      Warmed.checkSame(digest(problem.get()), cells.get(3));
      millis(problem, WARMING_NANOS);
    }
    System.out.println("| Problem | Seafog | icepool | Ratio | First call | icepool's | Ratio |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|");
    for (List<String> cells : lines) {
      double warm = millis(OddsProblems.named(cells.get(0)), TIMING_NANOS);
      System.out.printf(
          "| `%s` | %s | %s |%n",
          cells.get(0),
          beside(warm, cells.get(1)),
          beside(firstMillis(cells.get(0)), cells.get(2)));
    }
  }

  private static String beside(double seafog, String icepool) {
    double peer = Double.parseDouble(icepool);
    return String.format(
        Locale.ROOT,
        "%s | %s | %sx",
        Ratios.rounded(seafog),
        Ratios.rounded(peer),
        Ratios.rounded(peer / seafog));
  }

  private static long cpuTime(Supplier<List<?>> problem) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long start = clock.getCurrentThreadCpuTime();
    List<?> answers = problem.get();
    long end = clock.getCurrentThreadCpuTime();
    return answers.isEmpty() ? 0 : end - start;
  }

  private static double millis(Supplier<List<?>> problem, long nanos) {
    List<Long> times = new ArrayList<>();
    for (long spent = 0; spent < nanos || times.size() < LEAST_CALLS; ) {
      times.add(cpuTime(problem));
      spent += times.get(times.size() - 1);
    }
    return Quantiles.median().compute(times) / 1e6;
  }

  private static double firstMillis(String name) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    List<Long> times = new ArrayList<>();
    while (times.size() < FRESH_JVMS) {
      Process jvm =
          new ProcessBuilder(java, "-cp", classes, First.class.getName(), name)
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      byte[] printed = jvm.getInputStream().readAllBytes();
      times.add(Long.parseLong(new String(printed, StandardCharsets.UTF_8).strip()));
    }
    return Quantiles.median().compute(times) / 1e6;
  }

  private static String digest(List<?> answers) {
    String lines =
        answers.stream()
            .flatMap(
                answer ->
                    answer instanceof Distribution<?> odds
                        ? lines(odds)
                        : Stream.of("mean\t" + Distribution.format((BigFraction) answer) + "\n"))
            .sorted()
            .collect(Collectors.joining());
    return Hashing.sha256().hashString(lines, StandardCharsets.UTF_8).toString();
  }

  private static <T> Stream<String> lines(Distribution<T> odds) {
    return odds.outcomes().stream()
        .map(outcome -> outcome + "\t" + Distribution.format(odds.chance(outcome)) + "\n");
  }
}
