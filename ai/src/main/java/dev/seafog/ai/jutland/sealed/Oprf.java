package dev.seafog.ai.jutland.sealed;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Shorts;
import dev.seafog.core.BadInputException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.hash2curve.HashToCurveProfile;
import org.bouncycastle.crypto.hash2curve.HashToEllipticCurve;
import org.bouncycastle.crypto.hash2curve.OPRFHashToScalar;
import org.bouncycastle.math.ec.ECAlgorithms;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.util.BigIntegers;

/**
 * The oblivious pseudorandom function of RFC 9497: suite P256-SHA256, base mode. A client learns
 * the function's value for its own input; the server, which holds the key, learns nothing.
 *
 * <p>This is the only class that touches BouncyCastle. For one thread, as its hashers keep state.
 */
final class Oprf {
  /** The length of a serialized element: a compressed point. */
  static final int ELEMENT_BYTES = 33;

  private static final String CONTEXT = "OPRFV1-\0-P256-SHA256";
  private static final int SECURITY_BITS = 128;

  private final ECCurve curve = CustomNamedCurves.getByName("P-256").getCurve();
  private final HashToEllipticCurve toGroup =
      HashToEllipticCurve.getInstance(
          HashToCurveProfile.P256_XMD_SHA_256, "HashToGroup-" + CONTEXT);
  private final OPRFHashToScalar toScalar =
      new OPRFHashToScalar(curve, new SHA256Digest(), SECURITY_BITS);

  /** Returns the private half of the RFC's DeriveKeyPair, which serves for blinds as well. */
  BigInteger deriveScalar(byte[] seed, byte[] info) {
    for (int counter = 0; counter <= 255; counter++) {
      byte[] input = Bytes.concat(seed, withLength(info), new byte[] {(byte) counter});
      BigInteger scalar = toScalar.process(input, ascii("DeriveKeyPair" + CONTEXT));
      if (scalar.signum() != 0) {
        return scalar;
      }
    }
    throw new IllegalStateException("256 hashes in a row were zero.");
  }

  /** The client hides an input. */
  byte[] blind(byte[] input, BigInteger blind) {
    return multiply(toGroup.hashToCurve(input), blind);
  }

  /** The server applies its key to a hidden input. */
  byte[] blindEvaluate(BigInteger key, byte[] blinded) {
    return multiply(decode(blinded), key);
  }

  /** The client takes its blind off the server's reply, and has the function's value. */
  byte[] finish(byte[] input, BigInteger blind, byte[] evaluated) {
    BigInteger inverse = BigIntegers.modOddInverse(curve.getOrder(), blind);
    return output(input, multiply(decode(evaluated), inverse));
  }

  /** The server works out the function's value for an input of its own. */
  byte[] evaluate(BigInteger key, byte[] input) {
    return output(input, multiply(toGroup.hashToCurve(input), key));
  }

  /** Refuses 33 bytes that are not a point of the curve. The identity has no such encoding. */
  void validate(byte[] element) {
    decode(element);
  }

  private ECPoint decode(byte[] element) {
    try {
      return curve.decodePoint(element);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("This message holds a number that is not on the curve.", e);
    }
  }

  private static byte[] multiply(ECPoint point, BigInteger secret) {
    if (point.isInfinity()) {
      throw new IllegalStateException("An input hashed to the identity.");
    }
    return ECAlgorithms.multiplySecret(point, secret).getEncoded(true);
  }

  private static byte[] output(byte[] input, byte[] element) {
    return Hashing.sha256()
        .hashBytes(Bytes.concat(withLength(input), withLength(element), ascii("Finalize")))
        .asBytes();
  }

  private static byte[] withLength(byte[] bytes) {
    return Bytes.concat(Shorts.toByteArray(Shorts.checkedCast(bytes.length)), bytes);
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
