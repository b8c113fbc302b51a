package dev.seafog.examples.svg;

import com.google.common.xml.XmlEscapers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * An SVG element being built. Text and attribute values are escaped, so users' words stay words;
 * element and attribute names are the program's own. For one thread.
 *
 * <pre>{@code
 * Svg picture = Svg.picture(200, 40, "Odds of " + name);
 * picture.add("rect", "width", 120.5, "height", 20, "fill", "#1d4e89");
 * picture.add("text", "x", 125, "y", 15).text(name);
 * Files.writeString(file, picture.toString());
 * }</pre>
 */
public final class Svg {
  private final String name;
  private final StringBuilder attributes = new StringBuilder();

  /** Child elements and escaped text, in order. */
  private final List<Object> content = new ArrayList<>();

  private Svg(String name) {
    this.name = name;
  }

  /** Starts a picture of a size in pixels, with a title for those who cannot see it. */
  public static Svg picture(double width, double height, String title) {
    return new Svg("svg")
        .set("xmlns", "http://www.w3.org/2000/svg", "width", width, "height", height)
        .set("viewBox", "0 0 " + number(width) + " " + number(height))
        .set("font-family", "system-ui, 'DejaVu Sans', sans-serif")
        .title(title);
  }

  /** Adds a child element, with attributes as {@link #set} takes them, and returns the child. */
  public Svg add(String element, Object... attributes) {
    Svg child = new Svg(element).set(attributes);
    content.add(child);
    return child;
  }

  /** Adds attributes, given as name, value, name, value, and returns this element. */
  public Svg set(Object... pairs) {
    for (int i = 0; i < pairs.length; i += 2) {
      String value = pairs[i + 1] instanceof Double d ? number(d) : pairs[i + 1].toString();
      attributes.append(' ').append(pairs[i]).append("=\"");
      attributes.append(XmlEscapers.xmlAttributeEscaper().escape(value)).append('"');
    }
    return this;
  }

  /** Adds text, and returns this element. */
  public Svg text(String text) {
    content.add(XmlEscapers.xmlContentEscaper().escape(text));
    return this;
  }

  /** Adds the text that a viewer shows on pointing at this element, and returns this element. */
  public Svg title(String text) {
    add("title").text(text);
    return this;
  }

  /** Writes a coordinate to two decimal places at most, the same in every locale. */
  public static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 100), 2).stripTrailingZeros().toPlainString();
  }

  /** Returns the element as XML. */
  @Override
  public String toString() {
    StringBuilder xml = new StringBuilder();
    write(xml);
    return xml.append('\n').toString();
  }

  private void write(StringBuilder xml) {
    xml.append('<').append(name).append(attributes).append(content.isEmpty() ? "/>" : ">");
    for (Object part : content) {
      if (part instanceof Svg child) {
        child.write(xml);
      } else {
        xml.append(part);
      }
    }
    if (!content.isEmpty()) {
      xml.append("</").append(name).append('>');
    }
  }
}
