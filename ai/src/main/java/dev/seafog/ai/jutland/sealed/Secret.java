package dev.seafog.ai.jutland.sealed;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import dev.seafog.core.Require;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;

/**
 * One side's secret for one turn. All that looks random in its messages is derived from this, so
 * that the audit can make them again. Immutable.
 *
 * @param hex its 32 bytes, in hexadecimal
 */
record Secret(String hex) {
  static final int BYTES = 32;

  Secret {
    Require.that(hex.matches("[0-9a-f]{64}"), "This secret is damaged.");
  }

  static Secret fresh() {
    byte[] bytes = new byte[BYTES];
    new SecureRandom().nextBytes(bytes);
    return of(bytes);
  }

  static Secret of(byte[] bytes) {
    return new Secret(HashCode.fromBytes(bytes).toString());
  }

  byte[] bytes() {
    return HashCode.fromString(hex).asBytes();
  }

  /** Returns 32 bytes that say nothing of the secret, or of what it gives for anything else. */
  byte[] derive(String purpose, byte[]... details) {
    byte[] label = (purpose + '\0').getBytes(StandardCharsets.US_ASCII);
    return Hashing.hmacSha256(bytes())
        .hashBytes(Bytes.concat(label, Bytes.concat(details)))
        .asBytes();
  }

  /** Keeps the secret out of logs. */
  @Override
  public String toString() {
    return "(a secret)";
  }
}
