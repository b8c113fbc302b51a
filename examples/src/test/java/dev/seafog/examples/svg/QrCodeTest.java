package dev.seafog.examples.svg;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.common.DecoderResult;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;

class QrCodeTest {
  private static final String ADDRESS = "http://192.168.1.20:1916/abcdefghijklmnopqrstuvwxyz/";

  private final QrCode code = new QrCode(URI.create(ADDRESS));

  private static void assertIsTheAddress(DecoderResult read) {
    assertThat(read.getText()).isEqualTo(ADDRESS);
    assertThat(read.getErrorsCorrected()).isZero();
  }

  @Test
  void inATerminalEachSignIsTwoSquaresAndInkIsLight() throws Exception {
    List<String> lines = code.toLines();
    int width = lines.get(0).length();
    assertThat(lines).hasSize((width + 1) / 2).endsWith("█".repeat(width));
    assertIsTheAddress(QrScanner.scan(lines));
  }

  @Test
  void onAPageEachDarkSquareIsDrawn() throws Exception {
    String svg = code.toSvg();
    int width = code.toLines().get(0).length();
    assertIsTheAddress(QrScanner.scan(width, (x, y) -> svg.contains("M" + x + " " + y + "h1")));
  }
}
