package dev.seafog.examples.svg;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.common.DecoderResult;
import com.google.zxing.qrcode.decoder.Decoder;
import java.net.URI;
import java.util.List;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;

class QrCodeTest {
  private static final String ADDRESS = "http://192.168.1.20:1916/abcdefghijklmnopqrstuvwxyz/";

  /** A code has a light margin of so many squares. */
  private static final int MARGIN = 4;

  private final QrCode code = new QrCode(URI.create(ADDRESS));

  private static void assertScans(int width, BiPredicate<Integer, Integer> isDark)
      throws Exception {
    BitMatrix dark = new BitMatrix(width - 2 * MARGIN);
    for (int y = 0; y < dark.getHeight(); y++) {
      for (int x = 0; x < dark.getWidth(); x++) {
        if (isDark.test(x + MARGIN, y + MARGIN)) {
          dark.set(x, y);
        }
      }
    }
    DecoderResult read = new Decoder().decode(dark);
    assertThat(read.getText()).isEqualTo(ADDRESS);
    assertThat(read.getErrorsCorrected()).isZero();
  }

  @Test
  void inATerminalEachSignIsTwoSquaresAndInkIsLight() throws Exception {
    List<String> lines = code.toLines();
    int width = lines.get(0).length();
    assertThat(lines).hasSize((width + 1) / 2).endsWith("█".repeat(width));
    assertScans(
        width, (x, y) -> (y % 2 == 0 ? " ▄" : " ▀").indexOf(lines.get(y / 2).charAt(x)) >= 0);
  }

  @Test
  void onAPageEachDarkSquareIsDrawn() throws Exception {
    String svg = code.toSvg();
    assertScans(code.toLines().get(0).length(), (x, y) -> svg.contains("M" + x + " " + y + "h1"));
  }
}
