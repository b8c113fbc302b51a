package dev.seafog.examples.speed;

import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Routes;
import dev.seafog.core.chart.Stagger;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** Routes between random pairs of hexes on a 60 by 60 chart, a fifth of it land. */
public class RouteSearches extends Warmed {
  private static final int SIZE = 60;
  private static final int PAIRS = 256;

  private final List<Hex> starts = new ArrayList<>();
  private final List<Hex> ends = new ArrayList<>();
  private Routes routes;
  private AStarShortestPath<Hex, DefaultEdge> search;

  @Setup
  public void drawTheChart() {
    Dice dice = Dice.seeded(60);
    StringBuilder terrain = new StringBuilder();
    for (int cell = 1; cell <= SIZE * SIZE; cell++) {
      terrain.append(dice.roll(5) == 1 ? "#" : ".").append(cell % SIZE == 0 ? "\n" : "");
    }
    HexChart chart =
        HexChart.builder("Skerries", Stagger.EVEN_COLUMNS).terrain(terrain.toString()).build();
    routes = chart.bySea();
    List<Hex> sea = chart.hexes().stream().filter(chart::isSea).toList();
    Graph<Hex, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
    sea.forEach(graph::addVertex);
    sea.forEach(hex -> routes.neighbours(hex).forEach(next -> graph.addEdge(hex, next)));
    // The slight excess breaks ties toward the goal, and is too small to lengthen a route.
    search = new AStarShortestPath<>(graph, (from, to) -> 1.0001 * chart.distance(from, to));
    while (starts.size() < PAIRS) {
      Hex start = dice.pick("", sea);
      Hex end = dice.pick("", sea);
      Optional<List<Hex>> route = routes.route(start, end);
      if (route.isPresent()) {
        checkSame(route.get().size(), search.getPath(start, end).getLength());
        starts.add(start);
        ends.add(end);
      }
    }
  }

  @Benchmark
  @OperationsPerInvocation(PAIRS)
  public void route(Blackhole sink) {
    for (int i = 0; i < PAIRS; i++) {
      sink.consume(routes.route(starts.get(i), ends.get(i)));
    }
  }

  @Benchmark
  @OperationsPerInvocation(PAIRS)
  public void routePeer(Blackhole sink) {
    for (int i = 0; i < PAIRS; i++) {
      sink.consume(search.getPath(starts.get(i), ends.get(i)));
    }
  }
}
