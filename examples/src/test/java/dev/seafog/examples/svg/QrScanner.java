package dev.seafog.examples.svg;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.common.DecoderResult;
import com.google.zxing.qrcode.decoder.Decoder;
import java.util.List;
import java.util.function.BiPredicate;

/** Reads a QR code as a phone would, inside a light margin four squares wide. */
public final class QrScanner {
  private static final int MARGIN = 4;

  private QrScanner() {}

  /** Reads lines in which each sign is two squares, one above the other, and ink is light. */
  public static DecoderResult scan(List<String> lines) throws Exception {
    return scan(
        lines.get(0).length(),
        (x, y) -> (y % 2 == 0 ? " ▄" : " ▀").indexOf(lines.get(y / 2).charAt(x)) >= 0);
  }

  static DecoderResult scan(int width, BiPredicate<Integer, Integer> isDark) throws Exception {
    BitMatrix dark = new BitMatrix(width - 2 * MARGIN);
    for (int y = 0; y < dark.getHeight(); y++) {
      for (int x = 0; x < dark.getWidth(); x++) {
        if (isDark.test(x + MARGIN, y + MARGIN)) {
          dark.set(x, y);
        }
      }
    }
    return new Decoder().decode(dark);
  }
}
