package dev.seafog.ai.jutland.doctrines;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.seafog.ai.doctrine.Mix;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * The plans among which dice choose in hidden search, for each side. The bundled weights are in two
 * tab-separated files beside this class, which {@code MixesTest} makes.
 */
record Mixes(Mix<RaidPlan> raids, Mix<Watch> watches) {
  static final Mixes BUNDLED =
      new Mixes(
          read("raids.tsv", row -> new RaidPlan(row[1], row[2], row[3])),
          read("watches.tsv", row -> new Watch(row[1], row[2], row[3], row[4])));

  /** Reads a heading, and then rows of a weight and a plan's numbers. */
  private static <P> Mix<P> read(String file, Function<int[], P> plan) {
    Map<P, Integer> weights = new LinkedHashMap<>();
    try {
      Resources.readLines(
              Objects.requireNonNull(Mixes.class.getResource(file)), StandardCharsets.UTF_8)
          .stream()
          .skip(1)
          .map(line -> Splitter.on('\t').splitToStream(line).mapToInt(Integer::parseInt).toArray())
          .forEach(row -> weights.put(plan.apply(row), row[0]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Mix<>(weights);
  }
}
