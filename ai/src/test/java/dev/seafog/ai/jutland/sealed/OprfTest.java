package dev.seafog.ai.jutland.sealed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import java.math.BigInteger;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are the test vectors of RFC 9497, for P256-SHA256 in OPRF mode. */
class OprfTest {
  private static final HexFormat HEX = HexFormat.of();
  private static final BigInteger KEY =
      new BigInteger("159749d750713afe245d2d39ccfaae8381c53ce92d098a9375ee70739c7ac0bf", 16);
  private static final BigInteger BLIND =
      new BigInteger("3338fa65ec36e0290022b48eb562889d89dbfa691d1cde91517fa222ed7ad364", 16);

  private final Oprf oprf = new Oprf();

  @Test
  void derivesTheKeyOfTheRfc() {
    assertThat(oprf.deriveScalar(HEX.parseHex("a3".repeat(32)), HEX.parseHex("74657374206b6579")))
        .isEqualTo(KEY);
  }

  @ParameterizedTest
  @CsvSource({
    "00,"
        + "03723a1e5c09b8b9c18d1dcbca29e8007e95f14f4732d9346d490ffc195110368d,"
        + "030de02ffec47a1fd53efcdd1c6faf5bdc270912b8749e783c7ca75bb412958832,"
        + "a0b34de5fa4c5b6da07e72af73cc507cceeb48981b97b7285fc375345fe495dd",
    "5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a,"
        + "03cc1df781f1c2240a64d1c297b3f3d16262ef5d4cf102734882675c26231b0838,"
        + "03a0395fe3828f2476ffcd1f4fe540e5a8489322d398be3c4e5a869db7fcb7c52c,"
        + "c748ca6dd327f0ce85f4ae3a8cd6d4d5390bbb804c9e12dcf94f853fece3dcce"
  })
  void matchesTheVectorsOfTheRfc(String input, String blinded, String evaluated, String output) {
    byte[] in = HEX.parseHex(input);
    assertThat(HEX.formatHex(oprf.blind(in, BLIND))).isEqualTo(blinded);
    assertThat(HEX.formatHex(oprf.blindEvaluate(KEY, HEX.parseHex(blinded)))).isEqualTo(evaluated);
    assertThat(HEX.formatHex(oprf.finish(in, BLIND, HEX.parseHex(evaluated)))).isEqualTo(output);
    assertThat(HEX.formatHex(oprf.evaluate(KEY, in))).isEqualTo(output);
  }

  /** The identity padded out, a wrong prefix, an x with no y, and an x past the field. */
  @ParameterizedTest
  @CsvSource({"00,00,00", "04,00,05", "02,00,01", "02,ff,ff"})
  void refusesWhatIsNotAPointOfTheCurve(String prefix, String filler, String last) {
    byte[] element = HEX.parseHex(prefix + filler.repeat(31) + last);
    assertThatThrownBy(() -> oprf.blindEvaluate(KEY, element))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("not on the curve");
  }
}
