package dev.seafog.examples.web;

import com.google.common.collect.ImmutableMap;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Scenario;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A game that asks in every form, whose names look like markup, with a raider hidden somewhere. */
record Drill(String raider) implements Scenario, Game<Drill.State> {
  static final String NAME = "<script>window.ran=1</script><img src=x>";
  static final HexChart CHART =
      HexChart.builder(NAME, Stagger.EVEN_COLUMNS)
          .terrain(".......#\n.......#\n........\n........")
          .place("Scapa Flow", "A1")
          .build();

  record State(int turn, String fleet, boolean over) {}

  @Override
  public State step(State state, Step step) {
    step.reportTo("german", "D1", () -> "The raider lurks at " + raider + ".");
    Form near = Form.Place.of(CHART, CHART.bySea().neighbours(CHART.hex(state.fleet())));
    Form ships = Form.Choice.of(List.of(NAME, "Iron Duke", "Lion", "BF"));
    State next = new State(state.turn() + 1, state.fleet(), false);
    Function<Object, State> tell =
        said -> {
          step.dice().because("D2", () -> "So said " + NAME);
          step.report("D2", () -> "Heard " + said + ".");
          return next;
        };
    return new Sheet<>("Orders for " + NAME, () -> tell.apply("nothing"))
        .on(
            "sail",
            "Sails.",
            List.of(Field.of("ship", ships), Field.of("to", near)),
            v -> new State(tell.apply(v.text("ship")).turn(), v.text("to"), false))
        .on(
            "signal",
            "Signals.",
            List.of(Field.of("ships", ships).repeated()),
            v -> tell.apply(v.all("ships")))
        .on(
            "sweep",
            "Sweeps.",
            List.of(Field.of("places", near).repeated()),
            v -> tell.apply(v.all("places")))
        .on(
            "name",
            "Names.",
            List.of(
                Field.of("name", new Form.Text()),
                Field.of("guns", new Form.Count(1, 9)).optional()),
            v -> tell.apply(v.text("name") + v.all("guns")))
        .on("quiz", "Asks.", List.of(), v -> tell.apply(quiz(step)))
        .on(
            "fault",
            "Fails.",
            List.of(),
            v -> {
              throw new IllegalStateException("Lost the raider at " + raider);
            })
        .on("end", "Ends.", List.of(), v -> new State(state.turn(), state.fleet(), true))
        .ask(step);
  }

  private static List<Object> quiz(Step step) {
    return List.of(
        step.ask(Question.choice("Which?", List.of("van", "rear"))),
        step.ask(Question.yesNo("Sure?")),
        step.ask(Question.number("How many?", 1, 500)),
        step.ask(Question.hex("Where?", CHART, CHART.hexes().subList(0, 24))),
        step.dice().roll(7),
        step.dice().roll(6),
        step.dice().roll(20) > 0);
  }

  @Override
  public View view(State state, String side) {
    return view(state, List.of(counter("british", NAME, state.fleet())));
  }

  private static View view(State state, List<Counter> counters) {
    return new View(state.turn(), NAME, counters, Map.of());
  }

  @Override
  public View reveal(State state) {
    return view(
        state,
        List.of(counter("british", NAME, state.fleet()), counter("german", "Raider", raider)));
  }

  private static Counter counter(String side, String name, String place) {
    return new Counter(
        side,
        Counter.Symbol.FLEET,
        side.equals("british") ? "BF" : "G",
        name,
        place,
        name,
        List.of());
  }

  @Override
  public List<Overlay> overlays(State state, String side) {
    return List.of(new Overlay(NAME, ImmutableMap.of("F3", 0.75, "G4", 0.25)));
  }

  @Override
  public Optional<Result> result(State state) {
    return Optional.of(Result.onPoints("british", 1, "german", 0)).filter(r -> state.over());
  }

  @Override
  public State start() {
    return new State(1, "B2", false);
  }

  @Override
  public int turn(State state) {
    return state.turn();
  }

  @Override
  public Optional<Chart> chart() {
    return Optional.of(CHART);
  }

  @Override
  public List<String> sides() {
    return List.of("british", "german");
  }

  @Override
  public List<Commander> commanders(String side) {
    return List.of(Commander.named("idle", NAME));
  }

  @Override
  public String kind() {
    return "drill";
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Game<?> game() {
    return this;
  }
}
