package dev.seafog.ai.prompt;

/** Puts questions to a person. To a rule, the answer seems to come at once. For one thread. */
public interface Asker {
  /** Returns the answer. */
  <T> T ask(Question<T> question);

  /** Returns one action for a sheet, not yet checked or carried out. */
  Action act(Sheet<?> sheet);
}
