package dev.seafog.examples.speed;

import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import dev.seafog.core.BadInputException;
import dev.seafog.core.odds.Distribution;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * icepool's times, from lines of {@code case<TAB>warm ms<TAB>first ms<TAB>digest}. A time counts
 * only if the digest shows that icepool's answer is Seafog's.
 */
final class IcepoolTimes {
  private IcepoolTimes() {}

  /** Returns nanoseconds by the name that the peer's benchmark would have. */
  static Map<String, Double> read(Path file) throws IOException {
    Voyage voyage = new Voyage();
    Map<String, Distribution<?>> answers =
        Map.of(
            "sum", ExactOdds.sumOdds(),
            "keep", ExactOdds.keepOdds(),
            "forecast", ExactOdds.forecastOdds(voyage.move(), voyage.start));
    Map<String, Double> times = new HashMap<>();
    for (String line : Files.readAllLines(file)) {
      List<String> cells = Splitter.on('\t').splitToList(line);
      if (cells.size() != 4 || !answers.containsKey(cells.get(0))) {
        throw new BadInputException(file + " has a line that is not a case's times: " + line);
      }
      Warmed.checkSame(digest(answers.get(cells.get(0))), cells.get(3));
      times.put(cells.get(0) + "Peer", 1e6 * Double.parseDouble(cells.get(1)));
      times.put(cells.get(0) + "FirstPeer", 1e6 * Double.parseDouble(cells.get(2)));
    }
    return times;
  }

  private static <T> String digest(Distribution<T> odds) {
    String lines =
        odds.outcomes().stream()
            .map(outcome -> outcome + "\t" + Distribution.format(odds.chance(outcome)) + "\n")
            .sorted()
            .collect(Collectors.joining());
    return Hashing.sha256().hashString(lines, StandardCharsets.UTF_8).toString();
  }
}
