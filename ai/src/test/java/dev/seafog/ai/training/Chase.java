package dev.seafog.ai.training;

import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.playbook.BookReader;
import dev.seafog.ai.playbook.BookRule;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.simulation.BluePlays;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A chase along one row of 26 hexes, from A1 to Z1, with no dice. In turns 1 to 6 a convoy is in
 * B1, D1, F1, H1, J1 and L1, and its escort in Y1, X1, W1, V1, U1 and T1. Blue's ship ajax starts
 * in A1, and scores for each turn that she ends with the convoy. Blue's ship bold never leaves O1.
 */
record Chase() implements BluePlays<Chase.State> {
  record State(int turn, int ajax, int points) {}

  static final Match MATCH = new Match(Setup.of(new Chase(), 1), "blue");

  private static final HexChart CHART =
      HexChart.builder("Channel", Stagger.ODD_ROWS)
          .terrain(".".repeat(26))
          .place("Cove", "Q1")
          .build();

  /** Reads rules that are parted by two slashes, and whose lines are parted by one. */
  static List<BookRule> rules(String rules) {
    String lines = (" // " + rules).replace(" // ", "\n[[rules]]\n").replace(" / ", "\n");
    return BookReader.read("game = 'made-up'\n" + lines, Map.of()).entries();
  }

  /** Returns what some rules meet in one game. */
  static Experience experience(List<BookRule> rules) {
    Experience experience = new Experience(MATCH);
    experience.play(MATCH.idle().withRules(rules), 1);
    return experience;
  }

  /** Makes up so many new rules from an experience of any game. */
  static List<BookRule> newRules(Experience experience, Style style, int count) {
    NewRules maker = new NewRules(experience, experience.tracks, style, Dice.seeded(1));
    return Stream.generate(maker::any).limit(count).map(Optional::orElseThrow).toList();
  }

  private static Hex hex(int index) {
    return CHART.hexes().get(index);
  }

  private static Counter counter(
      String id, String side, Counter.Symbol symbol, int index, Facts facts) {
    return Counter.of(id, side, symbol, "X", id, hex(index).name()).describing("", facts);
  }

  @Override
  public View view(State state, String side) {
    int turn = state.turn();
    return new View(
        turn,
        "",
        List.of(
            counter("ajax", "blue", Counter.Symbol.FLEET, state.ajax(), Facts.of("strength", 6)),
            counter("bold", "blue", Counter.Symbol.AIR, 14, Facts.of("strength", 1)),
            counter("hx", "red", Counter.Symbol.CONVOY, 2 * turn - 1, Facts.of("strength", 2)),
            counter(
                "wolf",
                "red",
                Counter.Symbol.FLEET,
                25 - turn,
                Facts.of("strength", 3 + turn).with("flag", "black")),
            counter("wreck-1", "", Counter.Symbol.MARKER, 12, Facts.of("depth", 3))),
        Map.of("blue", (double) state.points()));
  }

  @Override
  public List<Counter> landmarks(String side) {
    return List.of(counter("port-mole", "", Counter.Symbol.BASE, 25, Facts.of("cranes", 2)));
  }

  @Override
  public List<Overlay> overlays(State state, String side) {
    return List.of(new Overlay("Mines", Map.of("R1", 0.5)));
  }

  @Override
  public State step(State state, Step step) {
    int turn = state.turn();
    Question<String> ship = Question.choice("ship", List.of("ajax", "bold"));
    Question<Hex> anywhere = Question.hex("hex", CHART, CHART.hexes()).repeated();
    Question<Hex> nearby = Question.hex("hex", CHART, CHART.hexes().subList(0, 3));
    int scored = state.ajax() == 2 * turn - 1 ? 1 : 0;
    return step.offer(
        "blue",
        new Sheet<>("orders", "", () -> new State(turn + 1, state.ajax(), state.points() + scored))
            .row("ajax", "Ajax", "")
            .with(Facts.of("coal", 20 - 2 * turn).with("crew", "green").with("target", "S1"))
            .row("bold", "Bold", "")
            .with(Facts.of("coal", 0.25).with("crew", "old"))
            .row("depot", "Depot", "")
            .with(Facts.of("stores", 40))
            .command(
                "go",
                List.of(ship, anywhere),
                given ->
                    given.get(ship).equals("ajax")
                        ? new State(
                            turn, CHART.hexes().indexOf(given.all(anywhere).get(0)), state.points())
                        : state)
            .command("creep", ship, nearby, (a, b) -> state)
            .command(
                "attack", ship, Question.choice("enemy", List.of("hx", "wolf")), (a, b) -> state)
            .command("pace", ship, Question.number("knots", 1, 30), (a, b) -> state)
            .command("signal", Question.number("flags", 1, 3), flags -> state)
            .command("hail", Question.words("call"), call -> state)
            .command("cruise", () -> state)
            .callingADoctrine());
  }

  @Override
  public Optional<Chart> chart() {
    return Optional.of(CHART);
  }

  @Override
  public State start() {
    return new State(1, 0, 0);
  }

  @Override
  public int turn(State state) {
    return state.turn();
  }

  @Override
  public Optional<Result> result(State state) {
    return Optional.of(Result.onPoints("blue", state.points(), "red", 5.5))
        .filter(any -> state.turn() > 6);
  }
}
