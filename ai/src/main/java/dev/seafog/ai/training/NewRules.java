package dev.seafog.ai.training;

import static dev.seafog.core.Immutables.joined;
import static dev.seafog.core.Immutables.last;
import static dev.seafog.core.Immutables.minus;
import static dev.seafog.core.Immutables.where;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import dev.seafog.ai.playbook.BookRule;
import dev.seafog.ai.playbook.Condition;
import dev.seafog.ai.playbook.Condition.Comparison;
import dev.seafog.ai.playbook.Measure;
import dev.seafog.ai.playbook.Priority;
import dev.seafog.ai.playbook.chart.ChartMeasures;
import dev.seafog.ai.playbook.chart.ChartMeasures.Thing;
import dev.seafog.ai.playbook.chart.Phrase;
import dev.seafog.ai.playbook.chart.Piece;
import dev.seafog.ai.playbook.chart.Sight;
import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Command;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.ai.prompt.SheetRow;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes up a rule that would have acted at one of the prompts that a playbook met. For one thread.
 */
final class NewRules {
  private final Experience experience;
  private final List<Experience.Track> tracks;
  private final Style style;
  private final Dice dice;

  NewRules(Experience experience, List<Experience.Track> tracks, Style style, Dice dice) {
    this.experience = experience;
    this.tracks = tracks;
    this.style = style;
    this.dice = dice;
  }

  private boolean oneIn(int chances) {
    return dice.roll(chances) == 1;
  }

  /** Returns this, but making only actions whose values are all written out. */
  NewRules byRote() {
    return new NewRules(experience, tracks, style.byRote(), dice);
  }

  Guesses guesses(Sight sight) {
    return new Guesses(sight, tracks, dice);
  }

  /** Returns a rule for some prompt. Orders given early stand longest, so those are tried most. */
  Optional<BookRule> any() {
    List<String> questions = List.copyOf(experience.prompts.keySet());
    if (questions.isEmpty()) {
      return Optional.empty();
    }
    List<Sight> sights = experience.prompts.get(dice.pick("", questions));
    int firstTurn = sights.stream().mapToInt(Sight::turn).min().orElseThrow();
    boolean early = oneIn(3) || (experience.isOpening(sights.get(0)) && oneIn(2));
    Sight sight = dice.pick("", early ? where(sights, each -> each.turn() == firstTurn) : sights);
    return begin(sight)
        .flatMap(begun -> at(sight, begun, sights.stream().anyMatch(s -> s.turn() != firstTurn)));
  }

  /** Returns a rule that always gives the same answer to a question. */
  Optional<BookRule> answering(Sight question) {
    return acting(question, Action.USUAL, BookRule.EMPTY.withAt(question.question()));
  }

  /** Returns the start of a legal action: its verb, and its unit if it takes one. */
  private Optional<Action> begin(Sight sight) {
    if (!sight.isSheet()) {
      return Optional.of(Action.USUAL);
    }
    Prompt prompt = sight.fullPrompt();
    List<Command> commands = usable(prompt);
    if (commands.isEmpty()) {
      return Optional.empty();
    }
    // A command that aims at something has more forms to try than one that does not.
    Command command =
        dice.pick(
            "", commands, each -> (each.isRare() ? 1 : 2) * Math.min(3, 1 + each.fields().size()));
    List<Action> forUnits =
        prompt.rows().stream()
            .flatMap(row -> row.actions().stream())
            .filter(
                action ->
                    action.values().size() == 2 && action.values().get(0).equals(command.verb()))
            .toList();
    return Optional.of(forUnits.isEmpty() ? Action.of(command.verb()) : dice.pick("", forUnits));
  }

  /**
   * Returns the commands on a sheet that the style allows, but for any that take a player's own
   * words.
   */
  List<Command> usable(Prompt prompt) {
    return prompt.form() instanceof Form.Commands sheet
        ? where(
            sheet.commands(),
            command ->
                (style.callsDoctrines() || !command.callsADoctrine())
                    && command.fields().stream()
                        .noneMatch(field -> field.form() instanceof Form.Text))
        : List.of();
  }

  private Optional<BookRule> at(Sight sight, Action begun, boolean recurs) {
    String unit = begun.values().size() == 2 ? begun.values().get(1) : "";
    return acting(
            sight, begun, BookRule.EMPTY.withAt(sight.question()).withUnits(scope(sight, unit)))
        .map(rule -> spreadOut(rule, sight))
        .map(rule -> rule.withConditions(conditions(sight, unit, rule, recurs)))
        .map(
            rule ->
                sight.isSheet() && isOfferedElsewhere(begun, sight) && !oneIn(3)
                    ? rule.withAt("")
                    : rule);
  }

  private boolean isOfferedElsewhere(Action begun, Sight sight) {
    return Multimaps.asMap(experience.prompts).values().stream()
        .map(sights -> sights.get(0))
        .filter(other -> !other.question().equals(sight.question()))
        .anyMatch(
            other ->
                usable(other.prompt()).stream()
                    .anyMatch(c -> c.verb().equals(begun.values().get(0))));
  }

  /** Returns whom a rule is for: this unit, its kind, it and some others, or every unit. */
  List<String> scope(Sight sight, String unit) {
    Piece piece = unit.isEmpty() ? null : sight.piece(unit);
    List<String> rows = Lists.transform(sight.prompt().rows(), SheetRow::id);
    // A rule for many units changes more, so its worth is sooner seen.
    return switch (unit.isEmpty() ? 1 : dice.roll(8)) {
      case 1, 2, 3, 4 -> List.of();
      case 5 -> piece == null ? List.of() : List.of(piece.kind());
      case 6 -> where(rows, id -> id.equals(unit) || (sight.piece(id) != null && oneIn(2)));
      default -> List.of(unit);
    };
  }

  /**
   * At an opening every unit has the same places to choose from, so a priority would send them all
   * to one. Half of such rules therefore put first the places to which nobody has been sent.
   */
  private BookRule spreadOut(BookRule rule, Sight sight) {
    Priority apart = new Priority.Extreme(false, Measure.of(ChartMeasures.SENT));
    return style.reactive() && !rule.prefer().isEmpty() && experience.isOpening(sight) && oneIn(2)
        ? rule.withPrefer(joined(List.of(apart), minus(rule.prefer(), apart)))
        : rule;
  }

  /** What suits an opening seldom suits the later turns, so they are given separate rules. */
  private List<Condition> conditions(Sight sight, String unit, BookRule rule, boolean recurs) {
    Guesses guesses = guesses(sight);
    List<Sight> others = experience.prompts.get(sight.question());
    boolean route = sight.isSheet() && Phrase.words(rule.orders().get(0)).size() > 2;
    if (recurs && (route || experience.isOpening(sight))) {
      // Given again each turn, a route would never get past its first waypoint.
      return List.of(Guesses.turn(Comparison.IS, sight));
    }
    if (!recurs ? sight.isSheet() : dice.roll(5) <= 2) {
      Sight first = others.get(0);
      return experience.isOpening(first)
          ? List.of(Guesses.turn(Comparison.ABOVE, first))
          : List.of();
    }
    return style.reactive() && (!recurs || !oneIn(3))
        ? guesses.about(unit, others).stream().toList()
        : List.of(guesses.aboutTheTurn());
  }

  /** Returns a rule with one action, which goes on from a verb and a unit. */
  Optional<BookRule> acting(Sight sight, Action begun, BookRule rule) {
    Guesses guesses = guesses(sight);
    String unit = begun.values().size() == 2 ? begun.values().get(1) : "";
    List<String> words =
        new ArrayList<>(begun.values().subList(0, Math.min(1, begun.values().size())));
    BookRule made = rule.withOnly(List.of()).withPrefer(List.of());
    Action action = begun;
    for (int fields = 0; ; fields++) {
      Field field = sight.prompt().next(action).orElse(null);
      boolean wanted =
          field != null
              && (field.required()
                  || (!sight.isSheet() && fields == 0)
                  || (!field.repeats() && oneIn(2)));
      if (field == null || !wanted) {
        break;
      } else if (field.options().isEmpty()) {
        return Optional.empty();
      }
      List<Thing> candidates = Guesses.candidates(field);
      boolean open = sight.isSheet() && made.prefer().isEmpty() && field.required();
      boolean looks = open && style.reactive() && !oneIn(3);
      Optional<Priority> priority =
          looks
              ? guesses.priority(unit, candidates)
              : open && oneIn(2) ? guesses.heading(field, unit) : Optional.empty();
      List<String> values =
          priority.isEmpty()
                  && field.repeats()
                  && field.form() instanceof Form.Place places
                  && oneIn(2)
              ? guesses.route(places, unit)
              : List.of();
      values = values.isEmpty() ? List.of(guesses.value(field, unit)) : values;
      if (priority.isPresent()) {
        words.add(Phrase.CHOOSE);
        made = made.withPrefer(List.of(priority.get()));
        if (style.reactive() && oneIn(2)) {
          made =
              made.withPrefer(
                  joined(made.prefer(), guesses.priority(unit, candidates).stream().toList()));
        }
        if (looks && oneIn(3)) {
          made = made.withOnly(guesses.sifting(unit, candidates).stream().toList());
        }
      } else {
        words.addAll(values);
      }
      action = action.with(values.get(0));
      if (field.repeats()) {
        break;
      }
    }
    if (priorityGoesWithoutSaying(words, made) && !words.isEmpty()) {
      words.remove(words.size() - 1);
    }
    return words.isEmpty()
        ? Optional.empty()
        : Optional.of(made.withOrders(List.of(new Action(words).toString())));
  }

  /** A required field at the end of an action is chosen without a question mark. */
  private static boolean priorityGoesWithoutSaying(List<String> words, BookRule rule) {
    return !rule.prefer().isEmpty() && last(words).equals(Phrase.CHOOSE);
  }
}
