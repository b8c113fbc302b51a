package dev.seafog.examples.search;

import dev.seafog.ai.jutland.sealed.SealedSearch;
import dev.seafog.ai.jutland.sealed.Terms;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Times a round of sealed search on the usual terms, through the public API: both sides' plots and
 * all three messages, written as text and taken in. It counts this thread's CPU time, so other work
 * on the machine matters little. Stateless.
 *
 * <pre>java -cp examples/target/seafog.jar dev.seafog.examples.search.RoundTimer</pre>
 */
public final class RoundTimer {
  private static final int WARM_UP = 30;
  private static final int TIMED = 31;

  private RoundTimer() {}

  /** Plays a game, and prints the times of its later rounds and of its audit. */
  public static void main(String[] args) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    SealedSearch british = SealedSearch.offer(Terms.DEFAULTS);
    SealedSearch german = SealedSearch.accept(british.outgoing());
    british.receive(german.outgoing());
    round(british, german, orders("form heavy Rosyth "), orders("form zeppelin Wilhelmshaven "));
    double[] millis = new double[WARM_UP + TIMED];
    for (int i = 0; i < millis.length; i++) {
      long start = clock.getCurrentThreadCpuTime();
      String hex = i % 2 == 0 ? " AA16" : " BB16";
      round(british, german, List.of(), List.of("move No.1" + hex, "move No.2" + hex));
      millis[i] = (clock.getCurrentThreadCpuTime() - start) / 1e6;
    }
    Arrays.sort(millis, WARM_UP, millis.length);
    System.out.printf(
        Locale.ROOT,
        "A round: median %.0f ms of CPU, from %.0f to %.0f, over %d rounds after %d to warm up.%n",
        millis[WARM_UP + TIMED / 2],
        millis[WARM_UP],
        millis[millis.length - 1],
        TIMED,
        WARM_UP);

    british.end();
    german.end();
    british.receive(german.outgoing());
    long start = clock.getCurrentThreadCpuTime();
    int findings = british.audit().findings().size();
    System.out.printf(
        Locale.ROOT,
        "The audit of %d turns: %.1f s of CPU, %d findings.%n",
        british.reports().size(),
        (clock.getCurrentThreadCpuTime() - start) / 1e9,
        findings);
  }

  private static List<String> orders(String form) {
    return IntStream.rangeClosed(1, 12).mapToObj(n -> form + "No." + n).toList();
  }

  private static void round(
      SealedSearch british,
      SealedSearch german,
      List<String> britishOrders,
      List<String> germanOrders) {
    british.plot(britishOrders);
    german.receive(british.outgoing());
    german.plot(germanOrders);
    british.receive(german.outgoing());
    german.receive(british.outgoing());
  }
}
