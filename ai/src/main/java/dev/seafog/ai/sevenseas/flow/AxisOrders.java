package dev.seafog.ai.sevenseas.flow;

import com.google.common.base.Joiner;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.sevenseas.AirStrikes;
import dev.seafog.ai.sevenseas.AxisSetUp;
import dev.seafog.ai.sevenseas.Planes;
import dev.seafog.ai.sevenseas.Side;
import dev.seafog.ai.sevenseas.state.Task;
import dev.seafog.core.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Tells what the Axis does, both in the log and to the box. */
public final class AxisOrders {
  public static final String AXIS = Side.AXIS.toString();
  public static final String ALLIED = Side.ALLIED.toString();

  private AxisOrders() {}

  /** Reports a task, after a subject such as "The Japanese fleet". */
  static <S> S give(
      Box<S> box, S state, Step step, String rule, String subject, Supplier<Task> task) {
    step.report(rule, () -> payload(task.get()), () -> subject + " " + task.get().words() + ".");
    return box.note(state, task);
  }

  private static Payload payload(Task task) {
    return new Payload.Ordered(
        task.unit(), task.order(), task.facts().term("target").orElse(""), task.facts());
  }

  /** S6. */
  public static Map<String, Planes> shareAircraft(AxisSetUp.Hangars hangars, Step step) {
    Map<String, Planes> loads = step.decide(AXIS, AxisSetUp.AIRCRAFT, hangars);
    step.report(
        "S6",
        () -> new Payload.Noted("aircraft-shared", List.of(), byPlace(loads)),
        () -> Joiner.on("; ").withKeyValueSeparator(" takes ").join(loads) + ".");
    return loads;
  }

  /** S12, S13: has one fleet or airbase give its planes their orders. */
  public static AirStrikes.Strike strike(String unit, String title, AirStrikes.Sky sky, Step step) {
    AirStrikes.Strike strike = step.decide(AXIS, AirStrikes.STRIKE, sky);
    step.report(
        rule(sky),
        () -> payload(task(unit, sky, strike)),
        () -> Words.capital(title) + " " + strike + ".");
    return strike;
  }

  public static Task task(String unit, AirStrikes.Sky sky, AirStrikes.Strike strike) {
    Map<String, Planes> raids = new LinkedHashMap<>();
    strike.raids().forEach(raid -> raids.merge(raid.hex(), raid.planes(), Planes::plus));
    Facts facts =
        byPlace(raids)
            .with("target", raids.keySet().stream().findFirst().orElse(""))
            .with("patrol", strike.patrol());
    return new Task(
        unit, rule(sky), raids.isEmpty() ? "no-strike" : "strike", strike.toString(), facts);
  }

  private static String rule(AirStrikes.Sky sky) {
    return sky.contacts().stream().anyMatch(AirStrikes.Contact::carriers) ? "S12" : "S13";
  }

  /** Returns facts such as {@code fighters:H10}. */
  private static Facts byPlace(Map<String, Planes> groups) {
    Map<String, Double> numbers = new LinkedHashMap<>();
    groups.forEach(
        (place, planes) ->
            planes
                .facts()
                .numbers()
                .forEach((type, number) -> numbers.put(type + ":" + place, number)));
    return new Facts(numbers, Map.of());
  }
}
