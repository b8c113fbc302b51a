package dev.seafog.ai.prompt;

import java.util.Optional;

/**
 * What a game, or a single decision, is waiting for. Immutable.
 *
 * @param id is given back with the answer, so that a stale answer fails
 * @param text the question, perhaps of several lines
 * @param form the legal answers
 * @param usual the answer that an empty line gives, if there is one
 */
public record Prompt(long id, String text, Form form, Optional<String> usual) {}
