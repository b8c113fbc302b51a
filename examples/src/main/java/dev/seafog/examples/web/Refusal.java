package dev.seafog.examples.web;

/** A request that is turned away, with its HTTP status and a sentence for the player. */
final class Refusal extends RuntimeException {
  final int status;

  Refusal(int status, String message) {
    super(message);
    this.status = status;
  }
}
