package dev.seafog.tables.testing;

import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.odds.Distribution;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;

/** Reads and writes chances as people do. */
final class Chances {
  private static final Pattern WRITTEN =
      Pattern.compile("(\\d++)(?:\\.(\\d++))?\\s*+(?:(%)|/\\s*+0*+(\\d++))?");
  private static final MathContext FIGURES = new MathContext(4);

  private Chances() {}

  /** Reads {@code 1/8}, {@code 0.125} or {@code 12.5%}. */
  static BigFraction read(String text) {
    Matcher match = WRITTEN.matcher(text.strip());
    Require.that(match.matches(), "Write %s like 1/8, 0.125 or 12.5%.", Words.quote(text));
    String decimals = Objects.requireNonNullElse(match.group(2), "");
    String over = match.group(3) != null ? "100" : Objects.requireNonNullElse(match.group(4), "1");
    return BigFraction.of(
        new BigInteger(match.group(1) + decimals),
        new BigInteger(over + "0".repeat(decimals.length())));
  }

  /** Returns, for example, {@code 1/8 (12.5%)}. */
  static String write(BigFraction chance) {
    if (chance.signum() == 0) {
      return "0";
    }
    BigDecimal percent =
        new BigDecimal(chance.getNumerator())
            .movePointRight(2)
            .divide(new BigDecimal(chance.getDenominator()), FIGURES);
    String fraction = Distribution.format(chance);
    return fraction.length() > 60 ? "about " + percent + "%" : fraction + " (" + percent + "%)";
  }
}
