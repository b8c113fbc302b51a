package dev.seafog.ai.play;

import dev.seafog.ai.waiting.Answer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A game under way, from which copies start.
 *
 * @param id differs between any two positions
 * @param seed the seed of the game that was copied
 * @param players the sides that people played in it, whose answers to the open step still stand
 */
record Position(
    long id,
    Frame<?> frame,
    List<Event> log,
    List<View> replay,
    long seed,
    List<String> players,
    boolean typedDice) {

  /** Returns the frame with the dice changing to a set-up's seed where the game now waits. */
  @SuppressWarnings("unchecked") // The set-up's game is the one that made the state.
  <S extends Record> Frame<S> resume(Setup setup) {
    List<Answer> answers = new ArrayList<>(frame.answers());
    if (answers.isEmpty() || !answers.get(0).changesSeed()) {
      answers.add(0, Answer.changingSeed(seed));
    }
    answers.add(Answer.changingSeed(setup.seed()));
    Map<String, Record> memories = new LinkedHashMap<>(setup.firstMemories());
    memories.replaceAll(
        (name, fresh) -> {
          Record kept = frame.memories().getOrDefault(name, fresh);
          return kept.getClass() == fresh.getClass() ? kept : fresh;
        });
    return new Frame<>(
        (S) frame.state(),
        memories,
        frame.turn(),
        frame.step(),
        frame.events(),
        frame.views(),
        List.copyOf(answers));
  }
}
