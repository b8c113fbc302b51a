package dev.seafog.core.dice;

/**
 * Why a rule did what it did. Immutable.
 *
 * @param rule the id of the rule that applies, such as {@code G9}
 * @param text a plain sentence
 */
public record Reason(String rule, String text) {
  /** Returns the sentence, followed by the rule's id in brackets if it has one. */
  @Override
  public String toString() {
    return rule.isEmpty() ? text : text + " [" + rule + "]";
  }
}
