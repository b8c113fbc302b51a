package dev.seafog.examples.terminal;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Map;

/** The standard streams as text: in a console's own charset, or else in UTF-8. Stateless. */
@SuppressWarnings("SystemConsoleNull") // The jdk.console property makes it null again for pipes.
public final class StandardStreams {
  /** What to write for each of some signs where the charset lacks it. */
  private static final Map<String, String> PLAIN_SIGNS =
      Map.ofEntries(
          Map.entry("█▉▊▋▌", "#"),
          Map.entry("▍▎▏", ""),
          Map.entry("‐‑–—−", "-"),
          Map.entry("‘’", "'"),
          Map.entry("“”", "\""),
          Map.entry("←", "<"),
          Map.entry("→", ">"),
          Map.entry("↑", "^"),
          Map.entry("↓", "v"));

  static {
    // Otherwise Java 22 to 24 report a console even when the streams are pipes.
    System.setProperty("jdk.console", "java.base");
  }

  private StandardStreams() {}

  /** Returns standard input. */
  public static Reader in() {
    java.io.Console console = System.console();
    return new InputStreamReader(
        System.in, console == null ? StandardCharsets.UTF_8 : console.charset());
  }

  /** Returns standard output. */
  public static Writer out() {
    return writer(System.out, charset("stdout"));
  }

  /** Returns standard error. */
  public static Writer err() {
    return writer(System.err, charset("stderr"));
  }

  /**
   * Java 17 names a stream's charset only at a console. Later versions always name one, and for a
   * pipe it is the system's.
   */
  private static Charset charset(String stream) {
    String name = System.getProperty(stream + ".encoding", "");
    if (System.console() == null && name.equals(System.getProperty("native.encoding"))) {
      name = "";
    }
    name = System.getProperty("sun." + stream + ".encoding", name);
    return !name.isEmpty() && Charset.isSupported(name)
        ? Charset.forName(name)
        : StandardCharsets.UTF_8;
  }

  /** Returns a writer that puts something plainer in place of each sign that the charset lacks. */
  private static Writer writer(OutputStream stream, Charset charset) {
    CharsetEncoder encoder = charset.newEncoder();
    return new OutputStreamWriter(stream, charset) {
      @Override
      public void write(String text, int start, int length) throws IOException {
        StringBuilder shown = new StringBuilder(length);
        for (char sign : text.substring(start, start + length).toCharArray()) {
          if (sign < 0x80 || Character.isSurrogate(sign) || encoder.canEncode(sign)) {
            shown.append(sign);
          } else {
            shown.append(plain(sign, encoder));
          }
        }
        super.write(shown.toString(), 0, shown.length());
      }
    };
  }

  private static String plain(char sign, CharsetEncoder encoder) {
    String plain =
        PLAIN_SIGNS.entrySet().stream()
            .filter(signs -> signs.getKey().indexOf(sign) >= 0)
            .map(Map.Entry::getValue)
            .findAny()
            .orElseGet(
                () ->
                    Normalizer.normalize(String.valueOf(sign), Normalizer.Form.NFKD)
                        .replaceAll("\\p{M}", ""));
    return plain.equals("#") && encoder.canEncode('█') ? "█" : plain;
  }
}
