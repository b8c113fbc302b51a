package dev.seafog.tables.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.seafog.tables.internal.Scale;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tests by which a line of headings is told from a line of prose. */
class HeadingsTest {
  @ParameterizedTest
  @CsvSource({
    "1:1 2:1, true, false",
    "1-1 2-1 3-1, true, false",
    "1:1 Mines, false, false",
    "1:1 2:1 Mines, true, false",
    "1:1 2:1 Mines Air, false, false",
    "1:1, false, false",
    "1-2 3-4, false, true",
    "3-4 1-2, false, false",
    "1-2 3-4 Mines, false, false",
    "5, false, false"
  })
  void headingsAreOddsOrRisingBandsOnlyIfThereAreSeveral(String line, boolean odds, boolean bands) {
    List<String> headings = Splitter.on(' ').splitToList(line);
    assertThat(Scale.areOdds(headings)).isEqualTo(odds);
    assertThat(Scale.areBands(headings)).isEqualTo(bands);
  }

  @ParameterizedTest
  @CsvSource({"2:1, true", "1000+, true", "2.5, true", "3 hexes, false", "Long, false"})
  void aMeasureHasNoWordBesideIt(String cell, boolean measure) {
    assertThat(Scale.isMeasure(cell)).isEqualTo(measure);
  }
}
