package dev.seafog.ai.play;

import dev.seafog.ai.prompt.Prompt;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One game being played. It never blocks: it runs until it needs an answer, then offers a prompt.
 *
 * <pre>{@code
 * Session session = Setup.of(scenario, seed).withPlayer("british").start();
 * while (session.prompt().isPresent()) {
 *   Prompt prompt = session.prompt().get();
 *   session.answer(prompt.id(), askThePlayer(prompt)).forEach(System.out::println);
 * }
 * }</pre>
 *
 * <p>It shows only what the player's sides may know. With no player, or once the game is over, it
 * shows everything. For one thread at a time.
 */
public final class Session {
  private final Timeline<?> timeline;

  Session(Timeline<?> timeline) {
    this.timeline = timeline;
  }

  /**
   * Carries on from a {@link #save} of a game of your own. {@code Games.resume} opens the bundled
   * games' saves.
   *
   * @param own the doctrines that the caller passed to {@link Setup#withDoctrine(String,
   *     Commander)}
   * @throws BadInputException if the save is cut off, damaged, foreign or newer, or needs a
   *     doctrine that was not passed
   */
  public static Session resume(String save, Class<? extends Scenario> type, Commander... own) {
    return resume(save, kind -> type, own);
  }

  /** Carries on from a save of one of several games, given each {@link Scenario#kind}'s record. */
  public static Session resume(
      String save, Function<String, Class<? extends Scenario>> typeOfKind, Commander... own) {
    return new Session(SaveFile.read(save, typeOfKind, List.of(own)));
  }

  /** Returns how the game was set up. */
  public Setup setup() {
    return timeline.setup;
  }

  /** Returns what the game is waiting for, or empty once it is over. */
  public Optional<Prompt> prompt() {
    return timeline.prompt;
  }

  /** Returns the result, or empty while the game runs. */
  public Optional<Result> result() {
    return timeline.result;
  }

  /** Returns the turn. */
  public int turn() {
    return timeline.now.turn();
  }

  /**
   * Answers the prompt, runs on to the next, and returns the new events that the player may see.
   *
   * @throws BadInputException if the answer is wrong, or is to another prompt; nothing changes
   */
  public List<Event> answer(long promptId, String answer) {
    Prompt prompt = prompt().orElseThrow(() -> new BadInputException("The game is over."));
    Require.that(prompt.id() == promptId, "That answer is to an earlier question.");
    int seen = timeline.log.size();
    timeline.answer(Script.Answer.of(prompt, answer));
    timeline.undone.clear();
    return visible(timeline.log.subList(Math.min(seen, timeline.log.size()), timeline.log.size()));
  }

  /** Returns whether there is an answer to take back. Undo reaches over the last ten turns. */
  public boolean canUndo() {
    return timeline.canUndo();
  }

  /**
   * Takes back the last answer. The same choices then meet the same seeded dice.
   *
   * @throws BadInputException if there is none
   */
  public void undo() {
    timeline.undo(false);
  }

  /**
   * Goes back to the first prompt of the turn in which the last answer was given.
   *
   * @throws BadInputException if there is none
   */
  public void undoTurn() {
    timeline.undo(true);
  }

  /** Returns whether the last thing done was an undo, or a redo with more to come. */
  public boolean canRedo() {
    return timeline.canRedo();
  }

  /**
   * Gives again the answers that the last undo took back. A save does not keep them.
   *
   * @throws BadInputException if there are none
   */
  public void redo() {
    timeline.redo();
  }

  /** Returns the log so far, as the player may see it. */
  public List<Event> events() {
    return visible(timeline.log);
  }

  private List<Event> visible(List<Event> events) {
    return events.stream()
        .filter(event -> showsAll() || setup().players().stream().anyMatch(event::isVisibleTo))
        .toList();
  }

  private boolean showsAll() {
    int players = setup().players().size();
    return players == 0 || players == setup().sides().size() || result().isPresent();
  }

  /** Returns the game as the player sees it. */
  public View view() {
    return view(timeline);
  }

  private <S extends Record> View view(Timeline<S> line) {
    S state = line.now.state();
    return showsAll() ? line.game.reveal(state) : line.game.view(state, setup().viewer());
  }

  /** Works out the shadings of the chart that the player may see, such as a fleet's forecast. */
  public List<Overlay> overlays() {
    return overlays(timeline);
  }

  private <S extends Record> List<Overlay> overlays(Timeline<S> line) {
    return line.game.overlays(line.now.state(), setup().viewer());
  }

  /**
   * Returns the chart as each turn began and as the game ended, with every side shown. Empty while
   * anything is still hidden from the player, and for a game with no chart.
   */
  public List<View> replay() {
    return showsAll() ? List.copyOf(timeline.replay) : List.of();
  }

  /** Returns the whole game as versioned JSON. It holds every side's secrets. */
  public String save() {
    return SaveFile.write(timeline, true);
  }

  /**
   * Returns a smaller save, whose {@link #replay} will start from the turn that it is resumed in.
   */
  public String saveWithoutReplay() {
    return SaveFile.write(timeline, false);
  }
}
