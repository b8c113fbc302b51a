package dev.seafog.ai.play;

import com.google.common.base.Splitter;
import dev.seafog.ai.prompt.Asker;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.ai.prompt.Question;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.dice.RollRequest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets one run of a step wait without a thread. It hands out the answers recorded so far; when the
 * step needs one more, it notes the question and unwinds the step, to be run again from its start.
 */
final class Script implements Asker {
  static final int MAX_ANSWER = 2_000;
  private static final int MAX_ROLLS_ON_A_LINE = 60;
  private static final int PURPOSES_LISTED = 3;
  private static final int MAX_REROLLS_GUESSED = 200;

  /** An answer as typed, with the kind of prompt that it answered. */
  record Answer(String to, String text) {
    static Answer of(Prompt prompt, String typed) {
      Require.that(typed.length() <= MAX_ANSWER, "An answer may have 2,000 characters at most.");
      Form form = prompt.form();
      return new Answer(kind(form), form instanceof Form.Rolls ? form.read(typed) : typed);
    }
  }

  /** An error, so that a rule that catches exceptions lets it pass. */
  private static final class Unwind extends Error {
    Unwind() {
      super("Waiting for an answer. A rule must not catch this.", null, false, false);
    }
  }

  private final Iterator<Answer> answers;
  private final Deque<String> line = new ArrayDeque<>();
  private final List<RollRequest> wanted = new ArrayList<>();
  private int lineSides;
  private int rerolls;
  private boolean together;
  private boolean unwinding;
  private @Nullable Question<?> question;

  Script(List<Answer> answers) {
    this.answers = answers.iterator();
  }

  private static String kind(Form form) {
    if (form instanceof Form.Rolls rolls) {
      return "d" + rolls.rolls().get(0).sides();
    } else if (form instanceof Form.Commands) {
      return "sheet";
    } else if (form instanceof Form.Count) {
      return "number";
    }
    return form instanceof Form.Place ? "place" : "words";
  }

  /**
   * Runs the body. Comes back empty if it is waiting for {@link #prompt}.
   *
   * @throws BadInputException if a recorded answer does not fit
   */
  <T> Optional<T> run(Supplier<T> body) {
    T result;
    try {
      result = body.get();
    } catch (Unwind waiting) {
      return Optional.empty();
    } catch (RuntimeException e) {
      checkNotSwallowed();
      if (wanted.isEmpty() || e instanceof BadInputException) {
        // A refusal is of what was typed, whatever the dice go on to show.
        throw e;
      }
      // It followed from made-up rolls, and the real ones may never lead there.
      return Optional.empty();
    }
    checkNotSwallowed();
    Require.that(!answers.hasNext(), "There are more answers than questions.");
    return wanted.isEmpty() ? Optional.of(result) : Optional.empty();
  }

  Prompt prompt(long id) {
    if (question != null) {
      return new Prompt(id, question.text(), question.form(), question.usual());
    }
    return new Prompt(id, rollsText(), new Form.Rolls(wanted), Optional.empty());
  }

  private String rollsText() {
    List<String> purposes =
        wanted.stream().map(RollRequest::label).filter(l -> !l.isEmpty()).toList();
    String lead = wanted.get(0).again() ? "That roll cannot stand. Roll again" : "Roll";
    if (purposes.stream().distinct().count() <= 1) {
      return lead
          + (purposes.isEmpty() ? "" : " for " + purposes.get(0))
          + (wanted.size() > 1 ? ", " + wanted.size() + " times." : ".");
    } else if (purposes.size() <= PURPOSES_LISTED) {
      return lead + " for " + String.join(", ", purposes) + ".";
    }
    return "%s for %s and so on, to %s. Each roll is used for whatever is needed next."
        .formatted(
            lead,
            String.join(", ", purposes.subList(0, PURPOSES_LISTED)),
            purposes.get(purposes.size() - 1));
  }

  /**
   * From now on, finds out which rolls are likely to follow a missing one, and asks for them all.
   */
  void askRollsTogether() {
    together = true;
  }

  /** Returns whether the run has passed its last real answer and is only looking ahead. */
  boolean isGuessing() {
    return !wanted.isEmpty();
  }

  @Override
  public <T> T ask(Question<T> asked) {
    checkNotSwallowed();
    line.clear();
    if (answers.hasNext()) {
      return asked.read(next(kind(asked.form())));
    }
    question = isGuessing() ? null : asked;
    throw unwind();
  }

  int roll(RollRequest request) {
    checkNotSwallowed();
    if (request.sides() == 1) {
      return 1;
    } else if (request.sides() != lineSides) {
      line.clear();
    }
    if (line.isEmpty() && answers.hasNext()) {
      lineSides = request.sides();
      line.addAll(Splitter.on(' ').splitToList(next("d" + lineSides)));
    }
    return line.isEmpty() ? guess(request) : request.read(line.remove());
  }

  /**
   * Notes a missing roll and makes one up: a 1, or the next face if that has to be rolled again.
   */
  private int guess(RollRequest request) {
    if (isGuessing()
        && (request.sides() != wanted.get(0).sides() || rerolls == MAX_REROLLS_GUESSED)) {
      throw unwind();
    } else if (isGuessing() && request.again()) {
      return ++rerolls % request.sides() + 1;
    }
    wanted.add(request);
    rerolls = 0;
    if (!together || wanted.size() == MAX_ROLLS_ON_A_LINE) {
      throw unwind();
    }
    return 1;
  }

  private String next(String kind) {
    Answer answer = answers.next();
    Require.that(answer.to().equals(kind), "The answer is to another kind of question.");
    return answer.text();
  }

  private Unwind unwind() {
    unwinding = true;
    return new Unwind();
  }

  private void checkNotSwallowed() {
    if (unwinding) {
      throw new IllegalStateException(
          "A rule caught the signal that waits for an answer. Do not catch Throwable or Error around"
              + " a roll, a question or a decision.");
    }
  }
}
