package dev.seafog.examples.svg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.View;
import dev.seafog.core.chart.Area;
import dev.seafog.core.chart.AreaChart;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;

class ChartPictureTest {
  private static final List<String> SIDES = List.of("british", "german");
  private static final HexChart STRAIT =
      HexChart.builder("Strait", Stagger.EVEN_COLUMNS)
          .terrain("..#..\n.....\n.....")
          .place("<script>", "A1")
          .close("C2/C3")
          .build();

  private static Counter fleet(String side, String label, String place, String... track) {
    return Counter.of(label, side, Counter.Symbol.FLEET, label, label, place)
        .moving(List.of(track), List.of());
  }

  private static Document draw(Chart chart, Counter... counters) throws Exception {
    View view = new View(1, "", List.of(counters), Map.of());
    return SvgTest.parse(ChartPicture.of(chart).with(view, SIDES).toSvg());
  }

  private static String find(Document svg, String path) throws Exception {
    return XPathFactory.newInstance().newXPath().evaluate(path, svg);
  }

  @Test
  void showsNamesPlacesAndClosedBoundariesAsText() throws Exception {
    Document svg = draw(STRAIT, fleet("german", "<i>", "B2"));

    assertThat(find(svg, "count(//text[.='A1' or .='E3' or .='<script>' or .='<i>'])"))
        .isEqualTo("4");
    assertThat(find(svg, "count(//path[title='Closed to ships: C2/C3'])")).isEqualTo("1");
    assertThat(find(svg, "count(//script | //i)")).isEqualTo("0");
  }

  @ParameterizedTest
  @EnumSource(Stagger.class)
  void anIslandWithALakeAndAnIsletMakeThreeCoasts(Stagger stagger) throws Exception {
    String terrain = ".......\n.###...\n.#.#.#.\n.###...\n.......";
    Document svg = draw(HexChart.builder("Isles", stagger).terrain(terrain).build());

    assertThat(find(svg, "//path[@id='coast']/@d")).matches("(M[^MZ]+Z){3}");
    assertThat(find(svg, "//clipPath/path/@d")).matches("M[^MZ]+Z");
  }

  @Test
  void sidesDifferInShape() throws Exception {
    Document svg = draw(STRAIT, fleet("british", "B", "A2"), fleet("german", "G", "B2"));

    assertThat(find(svg, "//g[text='B']/path/@d"))
        .isNotEmpty()
        .isNotEqualTo(find(svg, "//g[text='G']/path/@d"));
  }

  @Test
  void aTallStackBuriesNeitherSide() throws Exception {
    Counter[] stack = new Counter[7];
    Arrays.setAll(stack, i -> fleet(i < 6 ? "british" : "german", "f" + i, "B2"));

    Document svg = draw(STRAIT, stack);

    assertThat(find(svg, "count(//g[@data-place='B2'])")).isEqualTo("4");
    assertThat(find(svg, "count(//text[.='f6' or .='+4'])")).isEqualTo("2");
  }

  @Test
  void aCounterOffTheMapIsLeftOutAndOneOnABoundaryIsDrawn() throws Exception {
    Document svg = draw(STRAIT, fleet("german", "off", ""), fleet("german", "on", "A1/A2"));

    assertThat(find(svg, "count(//g[@data-place])")).isEqualTo("1");
    assertThat(find(svg, "//g[@data-place]/text")).isEqualTo("on");
  }

  @Test
  void likelierPlacesAreShadedDifferentlyAndNeverRoundedToCertainty() throws Exception {
    Overlay overlay = new Overlay("Forecast", Map.of("A2", 0.999, "B2", 0.001, "C2", 0.0));
    Document svg = SvgTest.parse(ChartPicture.of(STRAIT).with(overlay).toSvg());

    assertThat(find(svg, "count(//g[@class='heat']/path)")).isEqualTo("2");
    assertThat(find(svg, "//path[title='A2: >99%']/@fill"))
        .isEqualTo(find(svg, "//g[text='Forecast']/rect[6]/@fill"));
    assertThat(find(svg, "//path[title='B2: 0.1%']/@fill"))
        .isEqualTo(find(svg, "//g[text='Forecast']/rect[1]/@fill"));
  }

  @Test
  void aTrackRoundTheBackOfTheWorldIsDrawnInTwoParts() throws Exception {
    AreaChart flat =
        AreaChart.of(
                "World",
                List.of(
                    new Area(1, "West", 1, 1, List.of(2), List.of(), 0),
                    new Area(2, "East", 9, 1, List.of(), List.of(), 0)))
            .withTerrain("....##....\n....##....");
    Counter raider = fleet("german", "Em", "2", "1", "2");
    String track = "//path[@stroke-dasharray]/@d";

    assertThat(find(draw(flat, raider), track)).matches("M[^M]+");
    assertThat(find(draw(flat.wrapping(), raider), track)).matches("(M[^M]+){2}");
  }

  @Test
  void anOrderedRouteRunsFromItsCounterToARing() throws Exception {
    Counter fleet = fleet("british", "B", "A2").moving(List.of(), List.of("A2", "B2", "C2"));
    Document svg = draw(STRAIT, fleet, fleet("german", "G", "E3"));
    assertThat(find(svg, "count(//g[@class='route']/circle)")).isEqualTo("1");
    assertThat(find(svg, "//g[@class='route']/path/@d")).matches("(M[^M]+){2}");
  }

  @Test
  void aLandmarkTintsItsPlaceAndShowsItsLabel() throws Exception {
    List<Counter> landmarks =
        List.of(
            Counter.of("t", "", Counter.Symbol.MARKER, "<3>", "Trade", "B2"),
            Counter.of("m", "", Counter.Symbol.MINES, "", "Mines", "C2"),
            Counter.of("x", "", Counter.Symbol.MARKER, "off", "Elsewhere", "Z9"));
    Document svg = SvgTest.parse(ChartPicture.of(STRAIT).withLandmarks(landmarks).toSvg());
    assertThat(find(svg, "count(//g[@class='landmarks']/path)")).isEqualTo("2");
    assertThat(find(svg, "count(//text[.='<3>' or .='off'])")).isEqualTo("1");
  }

  @Test
  void aVastChartStaysSmall() {
    String terrain = ("......####".repeat(20) + "\n").repeat(200);
    HexChart chart = HexChart.builder("Vast", Stagger.ODD_ROWS).terrain(terrain).build();

    assertThat(ChartPicture.of(chart).toSvg().length()).isLessThan(1_000_000);
  }
}
