package dev.seafog.ai.play;

import java.util.List;
import java.util.Map;

/**
 * A game at the start of a step, with the answers given to that step so far.
 *
 * @param step counts from 0 within the turn, and picks the dice
 * @param memories the doctrines' memories, by side and name; never changed once here
 * @param events how long the log was
 * @param views how many turns had been put in the replay
 */
record Frame<S extends Record>(
    S state,
    Map<String, Record> memories,
    int turn,
    int step,
    int events,
    int views,
    List<Script.Answer> answers) {
  Frame<S> withAnswers(List<Script.Answer> answers) {
    return new Frame<>(state, memories, turn, step, events, views, List.copyOf(answers));
  }
}
