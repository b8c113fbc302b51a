package dev.seafog.core;

/**
 * Input that Seafog refuses: bad notation, a faulty table or file, a wrong answer. The message
 * names the cause and is fit to show to whoever typed the input. Nothing has been changed.
 *
 * <p>Not for sharing between threads.
 */
public class BadInputException extends IllegalArgumentException {
  /** Refuses input for the given reason. */
  public BadInputException(String message) {
    super(message);
  }

  /** Refuses input for the given reason, keeping the failure that revealed it. */
  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Returns this refusal with its place, such as a file name, put before the message. */
  public BadInputException in(String place) {
    return new BadInputException(place + ": " + getMessage(), this);
  }
}
