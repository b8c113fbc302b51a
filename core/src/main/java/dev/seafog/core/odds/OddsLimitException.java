package dev.seafog.core.odds;

import dev.seafog.core.BadInputException;

/**
 * Exact odds would take more time or memory than the stated limits allow. The message says what to
 * do instead. Not for sharing between threads.
 */
public final class OddsLimitException extends BadInputException {
  /** Gives up for the given reason. */
  public OddsLimitException(String message) {
    super(message);
  }
}
