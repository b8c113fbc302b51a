package dev.seafog.core.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RoutesTest {
  @Provide
  Arbitrary<HexChart> charts() {
    return Plane.charts();
  }

  /** A chart's sea with a fifth of its boundaries closed, and the same by the ruler. */
  private record Waters(Routes routes, List<Hex> sea, Map<Hex, List<Hex>> next) {
    static Waters of(HexChart chart, Random random) {
      List<Hex> sea = chart.hexes().stream().filter(chart::isSea).toList();
      List<Boundary> closed =
          sea.stream()
              .flatMap(a -> Plane.touching(chart, a).stream().map(b -> new Boundary(a, b)))
              .filter(boundary -> random.nextInt(10) == 0)
              .toList();
      Map<Hex, List<Hex>> next = new HashMap<>();
      for (Hex a : chart.hexes()) {
        Predicate<Hex> open =
            b -> sea.contains(a) && sea.contains(b) && !closed.contains(new Boundary(b, a));
        next.put(a, Plane.touching(chart, a).stream().filter(open).toList());
      }
      return new Waters(chart.bySea().closing(closed), sea, next);
    }
  }

  @Property(seed = "8")
  void routesAreAsShortAsAPlainSearchFinds(
      @ForAll("charts") HexChart chart, @ForAll Random random) {
    Waters waters = Waters.of(chart, random);
    Hex from = waters.sea.get(random.nextInt(waters.sea.size()));
    Map<Hex, Integer> steps = Plane.steps(List.of(from), waters.next::get);
    for (Hex to : chart.hexes()) {
      assertThat(waters.routes.neighbours(to)).isEqualTo(waters.next.get(to));
      Optional<List<Hex>> route = waters.routes.route(from, to);
      assertThat(route.map(List::size)).isEqualTo(Optional.ofNullable(steps.get(to)));
      Hex at = from;
      for (Hex hex : route.orElse(List.of())) {
        assertThat(waters.next.get(at)).contains(hex);
        at = hex;
      }
      assertThat(at).isEqualTo(route.isPresent() ? to : from);
    }
    assertThat(waters.routes.reach(from, 3))
        .isEqualTo(steps.keySet().stream().filter(hex -> steps.get(hex) <= 3).toList());
  }

  @Property(seed = "9")
  void g11TheStepIsNearerBySeaThenByCentreThenFirstClockwise(
      @ForAll("charts") HexChart chart, @ForAll Random random) {
    Waters waters = Waters.of(chart, random);
    List<Hex> targets =
        random.ints(1 + random.nextInt(3), 0, waters.sea.size()).mapToObj(waters.sea::get).toList();
    Map<Hex, Integer> steps = Plane.steps(targets, waters.next::get);
    Comparator<Hex> byCentre =
        Comparator.comparingLong(
            hex -> targets.stream().mapToLong(t -> Plane.apart(chart, hex, t)).min().orElseThrow());
    Approach approach = waters.routes.toward(targets);
    for (Hex hex : chart.hexes()) {
      int distance = steps.getOrDefault(hex, -1);
      Optional<Hex> expected =
          waters.next.get(hex).stream()
              .filter(n -> distance > 0 && steps.get(n) == distance - 1)
              .sorted(byCentre)
              .findFirst();
      assertThat(approach.distance(hex).orElse(-1)).isEqualTo(distance);
      assertThat(approach.arrived(hex)).isEqualTo(distance == 0);
      assertThat(approach.path(hex, 1)).isEqualTo(expected.stream().toList());
      assertThat(approach.heading(hex).flatMap(h -> waters.routes.step(hex, h)))
          .isEqualTo(expected);
      assertThat(approach.path(hex, Integer.MAX_VALUE)).hasSize(Math.max(0, distance));
    }
  }

  @Property(seed = "10")
  void aircraftCrossLandButNotTheChartsEdge(@ForAll("charts") HexChart chart) {
    for (Hex hex : chart.hexes()) {
      assertThat(chart.byAir().neighbours(hex)).isEqualTo(Plane.touching(chart, hex));
    }
  }

  @Test
  void aClosedBoundaryStopsShipsBothWaysAndNotAircraft() {
    HexChart chart = Plane.sea(Stagger.EVEN_ROWS, 3, 1).close("b1 / A1").build();
    Hex west = chart.hex("A1");
    Hex east = chart.hex("C1");
    assertThat(chart.bySea().route(west, east)).isEmpty();
    assertThat(chart.bySea().route(east, west)).isEmpty();
    assertThat(chart.byAir().route(west, east)).contains(List.of(chart.hex("B1"), east));
    assertThatThrownBy(() -> chart.byAir().closing(List.of(new Boundary(west, east))))
        .hasMessage("A1/C1 is not a boundary: those hexes do not touch.");
  }

  @Test
  void furtherClosuresLeaveTheChartAsItWas() {
    HexChart chart = Plane.sea(Stagger.EVEN_ROWS, 2, 1).build();
    Routes mined = chart.bySea().closing(List.of(chart.boundary("A1/B1")));
    assertThat(mined.toward(chart.hex("B1")).distance(chart.hex("A1"))).isEmpty();
    assertThat(chart.bySea().toward(chart.hex("B1")).distance(chart.hex("A1"))).hasValue(1);
  }

  @Test
  void landIsNeitherStartNorTarget() {
    HexChart chart = HexChart.builder("Shore", Stagger.EVEN_ROWS).terrain(".#").build();
    Hex land = chart.hex("B1");
    assertThat(chart.bySea().route(land, land)).isEmpty();
    assertThat(chart.bySea().toward(land).arrived(land)).isFalse();
  }

  @Test
  void theLargestChartKeepsItsApproachesApart() {
    HexChart chart = Plane.sea(Stagger.ODD_COLUMNS, 500, 500).build();
    Hex corner = chart.hex("A500");
    for (Hex target : chart.hexes().subList(0, 30)) {
      assertThat(chart.bySea().toward(target).distance(corner))
          .hasValue(chart.distance(corner, target));
    }
    Hex far = chart.hexAt(500, 1).orElseThrow();
    assertThat(chart.bySea().route(corner, far).orElseThrow()).hasSize(749);
  }

  @Test
  void aWayMayGoByWaypointsAndAvoidHexes() {
    HexChart strait = HexChart.builder("", Stagger.EVEN_ROWS).terrain("....").build();
    List<Hex> hexes = strait.hexes();
    assertThat(strait.bySea().via(hexes.get(1), List.of(hexes.get(3), hexes.get(3), hexes.get(0))))
        .extracting(Hex::name)
        .containsExactly("C1", "D1", "C1", "B1", "A1");
    Routes blocked = strait.bySea().avoiding(List.of(hexes.get(2)));
    assertThat(blocked.reach(hexes.get(0), 9)).extracting(Hex::name).containsExactly("A1", "B1");
    assertThat(blocked.neighbours(hexes.get(2))).isEmpty();
  }
}
