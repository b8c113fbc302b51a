package dev.seafog.examples.svg;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class SvgTest {
  static Document parse(Object svg) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(svg.toString())));
  }

  @Test
  void usersTextStaysText() throws Exception {
    String name = "</text><script>\"Lützow\" & 'Moltke'</script>";
    Svg picture = Svg.picture(10, 10, name);
    picture.add("text", "id", name).text(name + (char) 7);

    Document read = parse(picture);

    Element text = (Element) read.getElementsByTagName("text").item(0);
    assertThat(text.getAttribute("id")).isEqualTo(name);
    assertThat(text.getTextContent()).isEqualTo(name + (char) 0xFFFD);
    assertThat(read.getElementsByTagName("script").getLength()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "-0.001, 0", "1200, 1200", "0.6666, 0.67", "-2.5, -2.5"})
  void numbersAreShort(double value, String written) {
    assertThat(Svg.number(value)).isEqualTo(written);
  }
}
