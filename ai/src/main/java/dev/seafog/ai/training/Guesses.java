package dev.seafog.ai.training;

import static dev.seafog.core.Immutables.first;
import static dev.seafog.core.Immutables.minus;
import static dev.seafog.core.Immutables.where;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.seafog.ai.playbook.Condition;
import dev.seafog.ai.playbook.Condition.Comparison;
import dev.seafog.ai.playbook.Measure;
import dev.seafog.ai.playbook.Priority;
import dev.seafog.ai.playbook.Values;
import dev.seafog.ai.playbook.Whom;
import dev.seafog.ai.playbook.chart.ChartMeasures;
import dev.seafog.ai.playbook.chart.ChartMeasures.Thing;
import dev.seafog.ai.playbook.chart.Piece;
import dev.seafog.ai.playbook.chart.Sight;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.SheetRow;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes up the parts of a rule so that they make sense at one prompt: a condition that holds there,
 * a priority that tells its candidates apart, a place that is worth going to. For one thread.
 */
final class Guesses {
  /** The most candidates that are looked at to see how a measure varies among them. */
  private static final int SAMPLE = 12;

  private final Sight sight;
  private final List<Experience.Track> tracks;
  private final Dice dice;
  private final Gauges gauges;
  private Optional<String> following = Optional.empty();

  Guesses(Sight sight, List<Experience.Track> tracks, Dice dice) {
    this.sight = sight;
    this.tracks = tracks;
    this.dice = dice;
    this.gauges = new Gauges(sight);
  }

  private boolean oneIn(int chances) {
    return dice.roll(chances) == 1;
  }

  /** Returns some measures in a random order, in which the plainer tend to come first. */
  private List<Measure> plainFirst(List<Measure> measures) {
    Map<Measure, Double> waits =
        Maps.toMap(measures, measure -> -Math.log(dice.roll(1000) / 1001.0) / appeal(measure));
    return measures.stream().sorted(Comparator.comparing(waits::get)).toList();
  }

  /** Players look mostly at the thing itself, and then at the enemy near it. */
  private static int appeal(Measure measure) {
    if (measure.whom().isEmpty()) {
      return List.of(
                  ChartMeasures.DISTANCE,
                  ChartMeasures.ODDS,
                  ChartMeasures.LEAD,
                  ChartMeasures.CHANCE)
              .contains(measure.name())
          ? 16
          : 8;
    }
    Whom whom = measure.whom().get();
    boolean near = whom.here() || measure.name().equals(ChartMeasures.DISTANCE);
    return !near ? 1 : whom.side() == Whom.Allegiance.FRIENDLY ? 2 : 6;
  }

  /** Returns a small step up or down. */
  int step() {
    return dice.roll(dice.roll(4)) * (oneIn(2) ? 1 : -1);
  }

  /** Returns a condition on the turn that holds now. */
  Condition aboutTheTurn() {
    Comparison comparison =
        dice.pick("", List.of(Comparison.IS, Comparison.AT_LEAST, Comparison.AT_MOST));
    return turn(comparison, sight);
  }

  /** Returns a condition that compares the turn with that of a prompt. */
  static Condition turn(Comparison comparison, Sight sight) {
    return condition(Measure.of(Measure.TURN), comparison, (double) sight.turn());
  }

  /** Returns a condition that holds for a unit now, and that did not at some other prompt. */
  Optional<Condition> about(String unit, List<Sight> others) {
    List<Measure> measures = gauges.ofUnit(unit);
    for (Measure measure : plainFirst(measures)) {
      Object now = gauges.value(measure, Thing.called(unit), unit);
      List<Object> elsewhere = new ArrayList<>();
      for (Sight other : dice.draw("", others, 4)) {
        List<SheetRow> rows = other.prompt().rows();
        String otherUnit =
            unit.isEmpty() || rows.isEmpty() || oneIn(2) ? unit : dice.pick("", rows).id();
        Object value = new Gauges(other).value(measure, Thing.called(otherUnit), otherUnit);
        if (!Values.same(value, now)) {
          elsewhere.add(value == null ? Values.NONE : value);
        }
      }
      Optional<Condition> parting =
          elsewhere.isEmpty() ? Optional.empty() : parting(measure, now, dice.pick("", elsewhere));
      if (parting.isPresent()) {
        return parting;
      }
    }
    return Optional.empty();
  }

  /** Returns a condition that holds of one value of a measure and not of another. */
  private Optional<Condition> parting(
      Measure measure, @Nullable Object kept, @Nullable Object other) {
    boolean named = measure.name().equals(ChartMeasures.PLACE) || measure.name().equals("target");
    if (kept instanceof Double number && !named) {
      double far = other instanceof Double value ? value : Double.POSITIVE_INFINITY;
      if (number.isInfinite()) {
        return Optional.of(condition(measure, Comparison.ABOVE, far))
            .filter(any -> Double.isFinite(far));
      }
      boolean whole = number == Math.rint(number);
      double between = Double.isFinite(far) && oneIn(2) ? (number + far) / 2 : number;
      double scale = whole ? 1 : 100;
      return Optional.of(
          far > number
              ? condition(
                  measure,
                  Comparison.AT_MOST,
                  (whole ? Math.floor(between) : Math.ceil(between * scale)) / scale)
              : condition(
                  measure,
                  Comparison.AT_LEAST,
                  (whole ? Math.ceil(between) : Math.floor(between * scale)) / scale));
    }
    boolean is = oneIn(2);
    Object value = is ? kept : other;
    return Optional.ofNullable(value)
        .filter(word -> Values.show(word).matches("[\\p{L}\\p{N}-]+"))
        .map(word -> condition(measure, is ? Comparison.IS : Comparison.IS_NOT, word));
  }

  static Condition condition(Measure measure, Comparison comparison, Object value) {
    return new Condition(measure, comparison, List.of(Measure.of(Values.show(value))));
  }

  /** Returns a condition that some of a unit's candidates meet, and some do not. */
  Optional<Condition> sifting(String unit, List<Thing> candidates) {
    return varying(unit, candidates)
        .flatMap(found -> parting(found.measure, found.one, found.other));
  }

  /** Returns a priority that tells some of a unit's candidates apart. */
  Optional<Priority> priority(String unit, List<Thing> candidates) {
    return varying(unit, candidates)
        .flatMap(
            found -> {
              if (!(found.one instanceof Double) || oneIn(5)) {
                return parting(found.measure, found.one, found.other).map(Priority.Meeting::new);
              }
              boolean little =
                  List.of(ChartMeasures.DISTANCE, ChartMeasures.SENT)
                      .contains(found.measure.name());
              boolean most = little ? oneIn(5) : !oneIn(3);
              return Optional.of(new Priority.Extreme(most, found.measure));
            });
  }

  private record Varying(Measure measure, Object one, @Nullable Object other) {}

  private Optional<Varying> varying(String unit, List<Thing> candidates) {
    if (candidates.size() < 2) {
      return Optional.empty();
    }
    List<Thing> some = new ArrayList<>(dice.draw("", candidates, SAMPLE));
    // On a large chart a few places at random would all be empty sea.
    some.addAll(
        dice.draw(
            "", where(candidates, thing -> thing.isPlace() && isNotable(thing.id())), SAMPLE));
    List<Measure> measures = gauges.ofCandidates(some);
    if (!candidates.get(0).isPlace() && sight.piece(candidates.get(0).id()) == null) {
      // Such as plans or targets by kind. If their names happen to be places too, that means
      // nothing.
      return Optional.empty();
    }
    for (Measure measure : plainFirst(measures)) {
      Thing first = dice.pick("", some);
      Object one = gauges.value(measure, first, unit);
      if (measure.name().equals(ChartMeasures.SENT) && one != null) {
        // It is the same everywhere until the rule itself has sent somebody.
        return Optional.of(new Varying(measure, 0.0, 1.0));
      }
      for (Thing thing : some) {
        Object other = gauges.value(measure, thing, unit);
        if (one != null && !Values.same(one, other)) {
          return Optional.of(new Varying(measure, one, other));
        }
      }
    }
    return Optional.empty();
  }

  private boolean isNotable(String place) {
    return !sight.board().landmarksIn(place).isEmpty()
        || sight.scene().pieces().stream().anyMatch(piece -> piece.place().equals(place))
        || (sight.overlays().size() == 1
            && sight.overlays().values().iterator().next().containsKey(place));
  }

  static List<Thing> candidates(Field field) {
    return field.options().stream()
        .map(option -> new Thing(option.id(), field.form() instanceof Form.Place))
        .toList();
  }

  /**
   * Picks a value for a field. A place is mostly one where something is, or where somebody went.
   */
  String value(Field field, String unit) {
    List<Form.Option> options = field.options();
    if (!(field.form() instanceof Form.Place places)) {
      int most =
          field.form() instanceof Form.Count && !oneIn(4)
              ? Math.min(6, options.size())
              : options.size();
      return options.get(dice.roll(most) - 1).id();
    }
    return aim(places, unit)
        .map(place -> closest(places, place))
        .orElseGet(() -> dice.pick("", places.legal()));
  }

  /**
   * After one place, the next is mostly the one that came after it, as the far side of a boundary.
   */
  private Optional<String> aim(Form.Place places, String unit) {
    if (following.isPresent() && !oneIn(4)) {
      return following;
    }
    List<String> trail =
        switch (dice.roll(8)) {
          case 1 -> List.of();
          case 2 -> List.copyOf(places.aliases().values());
          case 3 ->
              mentioned().isEmpty() || oneIn(2) ? placesOf(sight.board().landmarks()) : mentioned();
          case 4 -> placesOf(sight.scene().pieces());
          default -> track(unit).map(this::ahead).orElse(List.of());
        };
    if (trail.isEmpty()) {
      return Optional.empty();
    }
    int place = dice.roll(trail.size()) - 1;
    following = first(trail.subList(place, trail.size()), next -> !next.equals(trail.get(place)));
    return Optional.of(trail.get(place));
  }

  private static List<String> placesOf(List<Piece> pieces) {
    return minus(Lists.transform(pieces, Piece::place), "");
  }

  /**
   * Where a unit can go only a short way, returns a priority that heads it for a place farther off.
   */
  Optional<Priority> heading(Field field, String unit) {
    return field.form() instanceof Form.Place places && places.legal().size() <= SAMPLE
        ? aim(places, unit)
            .filter(place -> !place.isEmpty() && !places.legal().contains(place))
            .map(place -> new Priority.Extreme(false, Measure.of("distance to " + place)))
        : Optional.empty();
  }

  /** Returns the places that the sheet's rows name among their facts. */
  private List<String> mentioned() {
    return sight.prompt().rows().stream()
        .flatMap(row -> row.facts().terms().values().stream())
        .flatMap(term -> Splitter.on(CharMatcher.anyOf(" /")).splitToStream(term))
        .flatMap(word -> sight.board().place(word).stream())
        .toList();
  }

  /** Returns a few waypoints in the order in which somebody passed them. */
  List<String> route(Form.Place places, String unit) {
    List<String> ahead = track(unit).map(this::ahead).orElse(List.of());
    return dice
        .draw("", IntStream.range(0, ahead.size()).boxed().toList(), 1 + dice.roll(3))
        .stream()
        .sorted()
        .map(index -> closest(places, ahead.get(index)))
        .distinct()
        .toList();
  }

  private Optional<Experience.Track> track(String unit) {
    List<Experience.Track> own = where(tracks, track -> track.id().equals(unit));
    boolean friendly = oneIn(3);
    return !own.isEmpty() && oneIn(4)
        ? any(own)
        : any(where(tracks, track -> track.friendly() == friendly));
  }

  /** Returns where a counter went from now on; half the time, only in the next few turns. */
  private List<String> ahead(Experience.Track track) {
    int from = Math.min(Math.max(0, sight.turn() - 1), track.places().size());
    int to =
        oneIn(2)
            ? track.places().size()
            : Math.min(track.places().size(), from + 2 + track.places().size() / 3);
    return where(track.places().subList(from, to), place -> !place.isEmpty());
  }

  /** Returns a value close to an old one, or now and then any. */
  String near(String old, Field field, String unit) {
    if (oneIn(4)) {
      return value(field, unit);
    } else if (field.form() instanceof Form.Place places) {
      int reach = dice.roll(dice.roll(3));
      return any(where(
              places.legal(),
              place -> !place.equals(old) && sight.board().distance(old, place) <= reach))
          .orElseGet(() -> value(field, unit));
    }
    Integer number = field.form() instanceof Form.Count ? Ints.tryParse(old) : null;
    return number == null ? value(field, unit) : String.valueOf(number + step());
  }

  private String closest(Form.Place places, String aim) {
    if (places.legal().contains(aim)) {
      return aim;
    }
    return Collections.min(
        dice.draw("", places.legal(), places.legal().size()),
        Comparator.comparingDouble(place -> sight.board().distance(aim, place)));
  }

  <T> Optional<T> any(List<T> things) {
    return things.isEmpty() ? Optional.empty() : Optional.of(dice.pick("", things));
  }
}
