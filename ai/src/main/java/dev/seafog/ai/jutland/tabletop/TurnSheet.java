package dev.seafog.ai.jutland.tabletop;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.Announcement;
import dev.seafog.ai.jutland.Hours;
import dev.seafog.ai.jutland.JutlandAtTable;
import dev.seafog.ai.jutland.Score;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Steam;
import dev.seafog.ai.jutland.flow.Counters;
import dev.seafog.ai.jutland.flow.Scoring;
import dev.seafog.ai.jutland.flow.SequenceOfPlay;
import dev.seafog.ai.jutland.state.Phase;
import dev.seafog.ai.jutland.state.TabletopState;
import dev.seafog.ai.jutland.state.TabletopState.Berth;
import dev.seafog.ai.jutland.state.TabletopState.Wreck;
import dev.seafog.ai.jutland.state.Variant;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Words;
import dev.seafog.tables.jutland.JutlandTables;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The sheet of a turn at the table. For one step. */
final class TurnSheet {
  private static final int MAX_ENTRIES = 200;
  private static final Question<Side> SIDE = Question.choice("side", List.of(Side.values()));

  /** J6 to J8. */
  private static final String SEARCH =
      "Each side marks every hex that its craft are in or passed through. A Zeppelin adds the hexes"
          + " around it in clear weather, and marks nothing in poor. The British announce any hex"
          + " that both marked";

  private final JutlandTables tables;
  private final Hours hours;
  private final int lastTurn;
  private final TabletopState state;
  private final Step step;

  TurnSheet(JutlandAtTable scenario, int lastTurn, TabletopState state, Step step) {
    this.tables = scenario.tables();
    this.hours = scenario.hours().orElse(Hours.DEFAULTS);
    this.lastTurn = lastTurn;
    this.state = state;
    this.step = step;
  }

  Sheet<TabletopState> build(Supplier<TabletopState> finishTurn) {
    Sheet<TabletopState> sheet =
        new Sheet<>(
            "moves", "Turn " + state.turn() + ". Play it on the board, then go on.", finishTurn);
    if (state.turn() == 1) {
      sheet.row(
          "set-up",
          "Set-up",
          "",
          setUp(state.variant()),
          Facts.NONE.with("variant", state.variant()));
    }
    if (state.variant() != Variant.BATTLE) {
      addSteam(sheet);
      if (state.variant() == Variant.HIDDEN_SEARCH) {
        sheet.row("search", "Search", "", SEARCH, Facts.NONE.with("order", "search"));
      }
      addCoast(sheet);
    }
    addSinkings(sheet);
    Question<Integer> turn = Question.number("number", 1, lastTurn);
    return sheet
        .command(
            "turn",
            "Give this turn another number.",
            List.of(turn),
            v -> state.withTurn(v.get(turn)))
        .rare()
        .command(
            "end",
            "Finish this turn, and end the game.",
            List.of(),
            v ->
                step.ask(Question.yesNo("End the game?").named("end"))
                    ? finishTurn.get().withPhase(Phase.VICTORY)
                    : state)
        .rare();
  }

  /** J2, J9 and J10. */
  private static String setUp(Variant variant) {
    return switch (variant) {
      case BATTLE ->
          "Put the screens in sight of each other, and play until none are in sight; only sinkings score, and more points wins";
      case STRATEGIC -> "Start both fleets in port, with no opening move";
      case HIDDEN_SEARCH ->
          "Start both fleets in port, with no opening move; only coastal waters give a position away";
    };
  }

  private void addSteam(Sheet<TabletopState> sheet) {
    for (Berth berth : state.inPort()) {
      sheet.row(berth.name(), berth.name(), "", Words.capital(doing(berth)), facts(berth));
    }
    Announcement said = Announcement.of(state.afterMoving().announcedBoilers());
    Question<String> force = newName("force");
    Question<Integer> time = Question.number("hours", 0, Steam.MAX_HOURS).optional();
    Question<Berth> listed =
        Question.choice(
            "force", state.inPort(), berth -> new Form.Option(berth.name(), berth.name()));
    Question<Berth> ready =
        listed
            .repeated()
            .unless(
                (berth, given) ->
                    Objection.unless(
                        berth.steam().isUp() && !berth.sails(),
                        "%s %s.",
                        berth.name(),
                        doing(berth)));
    sheet
        .row("announcement", "The German says", "", said.toString(), Counters.facts(said))
        .command(
            "steam",
            "A force with battleships or battlecruisers begins to raise steam. It takes %d hours if British and %d if German, unless you say."
                .formatted(hours.britishSteam(), hours.germanSteam()),
            List.of(SIDE, force, time),
            v -> raise(v.get(SIDE), v.get(force), v.optional(time), v.get(SIDE) == Side.GERMAN))
        .onRow("announcement")
        .command(
            "light",
            "A force with no battleship or battlecruiser begins to raise steam. It is never announced.",
            List.of(SIDE, force, time),
            v -> raise(v.get(SIDE), v.get(force), v.optional(time), false))
        .onRow("announcement")
        .command(
            "sail",
            "Forces that have steam up leave port this turn.",
            List.of(ready),
            v ->
                state.withInPort(
                    Lists.transform(
                        state.inPort(), b -> v.all(ready).contains(b) ? b.sailing() : b)))
        .command(
            "cancel",
            "A force stops raising steam.",
            List.of(listed),
            v -> state.withInPort(without(state.inPort(), v.get(listed))))
        .command(
            "weather",
            "Roll the weather on the scenario's table, or on Seafog's own (Q1).",
            List.of(),
            v -> rollWeather())
        .rare();
  }

  private void addCoast(Sheet<TabletopState> sheet) {
    Question<Integer> squadrons = Question.number("squadrons", 0, Score.MAX_SQUADRONS);
    sheet
        .row(
            "coast",
            "Off the British coast",
            "",
            Words.count(state.offCoast(), "squadron"),
            Facts.NONE.with("squadrons", state.offCoast()))
        .command(
            "coast",
            "So many German battleship or battlecruiser squadrons are off the British coast, this turn and until you say otherwise.",
            List.of(squadrons),
            v -> state.withOffCoast(v.get(squadrons)))
        .onRow("coast");
  }

  private void addSinkings(Sheet<TabletopState> sheet) {
    Question<String> ship = newName("ship");
    Question<Integer> factor = Question.number("factor", 0, Score.MAX_BROADSIDE);
    Question<Wreck> sunk =
        Question.choice("ship", state.sunk(), wreck -> new Form.Option(wreck.name(), wreck.name()));
    Score score = state.score();
    sheet
        .row(
            "score",
            "Score",
            "",
            score.toString(),
            Facts.NONE.with("british", score.british()).with("german", score.german()))
        .command(
            "sunk",
            "A capital ship of that side has sunk. Give the broadside factor on her counter.",
            List.of(SIDE, ship, factor),
            v -> sink(new Wreck(v.get(SIDE), v.get(ship), v.get(factor))))
        .onRow("score")
        .command("afloat", "Take back a sinking.", List.of(sunk), v -> refloat(v.get(sunk)))
        .onRow("score");
  }

  /** A name is a unit's id, so no two may share one. */
  private Question<String> newName(String field) {
    return Question.words(field)
        .unless(
            (name, given) -> {
              Predicate<String> same = other -> Words.key(other).equals(Words.key(name));
              return Objection.unless(
                      state.inPort().stream().map(Berth::name).noneMatch(same),
                      "%s is listed already. Cancel it first, or use another name.",
                      Words.quote(name))
                  .or(
                      () ->
                          Objection.unless(
                              state.sunk().stream().map(Wreck::name).noneMatch(same),
                              "%s is sunk already. To correct her, first use afloat.",
                              Words.quote(name)))
                  .or(
                      () ->
                          Objection.unless(
                              state.inPort().size() + state.sunk().size() < MAX_ENTRIES,
                              "At most %s forces and ships can be listed.",
                              MAX_ENTRIES));
            });
  }

  private TabletopState raise(Side side, String name, Optional<Integer> time, boolean announced) {
    Steam steam = Steam.cold(time.orElse(hours.steam(side)));
    return state.withInPort(plus(state.inPort(), new Berth(side, name, announced, steam, false)));
  }

  private TabletopState rollWeather() {
    SequenceOfPlay.rollWeather(
        tables, Math.min(lastTurn, state.turn() + hours.weather() - 1), step);
    return state;
  }

  private TabletopState sink(Wreck wreck) {
    Scoring.sunk(wreck.side(), wreck.name(), wreck.broadside(), step);
    return state.withSunk(plus(state.sunk(), wreck));
  }

  private TabletopState refloat(Wreck wreck) {
    Scoring.afloat(wreck.side(), wreck.name(), wreck.broadside(), step);
    return state.withSunk(without(state.sunk(), wreck));
  }

  private static <T> List<T> plus(List<T> list, T item) {
    return ImmutableList.<T>builder().addAll(list).add(item).build();
  }

  private static <T> List<T> without(List<T> list, T item) {
    return list.stream().filter(other -> !other.equals(item)).toList();
  }

  static String doing(Berth berth) {
    if (berth.steam().isUp()) {
      return berth.sails() ? "leaves port this turn" : "has steam up";
    }
    return "raises steam for " + Words.count(berth.steam().hoursToGo(), "more turn");
  }

  static Facts facts(Berth berth) {
    return Facts.NONE
        .with("order", berth.sails() ? "sail" : "steam")
        .with("hours-to-steam", berth.steam().hoursToGo());
  }
}
