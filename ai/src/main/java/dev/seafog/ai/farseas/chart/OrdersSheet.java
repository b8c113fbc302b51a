package dev.seafog.ai.farseas.chart;

import com.google.common.collect.Lists;
import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.farseas.FarSeas;
import dev.seafog.ai.farseas.Germans;
import dev.seafog.ai.farseas.Germans.Opportunity;
import dev.seafog.ai.farseas.Germans.Passage;
import dev.seafog.ai.farseas.flow.PublishedRules;
import dev.seafog.ai.farseas.quick.World;
import dev.seafog.ai.farseas.state.CommonState;
import dev.seafog.ai.farseas.state.GermanShip;
import dev.seafog.ai.farseas.state.Raider;
import dev.seafog.ai.farseas.state.Raider.Mark;
import dev.seafog.ai.farseas.state.State;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import dev.seafog.core.dice.Dice;
import dev.seafog.tables.farseas.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The two sheets of a person who leads the Germans: where to sail, and what to do. For one step.
 */
final class OrdersSheet {
  private final World world;
  private final Situations situations;
  private final State state;
  private final Question<Raider> group;

  OrdersSheet(World world, Situations situations, State state) {
    this.world = world;
    this.situations = situations;
    this.state = state;
    this.group = Question.choice("group", state.raiders(), r -> new Form.Option(r.id(), r.name()));
  }

  Sheet<State> moves(PublishedRules<State> rules, Step step) {
    Question<Area> area =
        Question.area("area", world.chart.areas())
            .only(v -> Lists.transform(situations.reach(state, v.get(group)), world.chart::area))
            .unless((to, given) -> objection(given.get(group), to));
    List<Raider> squadrons = state.raiders().stream().filter(r -> r.ships().size() > 1).toList();
    Question<String> ship = Question.choice("ship", Raider.shipsOf(squadrons));
    String text =
        state.turn() == 1 ? "Put each group in any area." : "Each group may sail one area.";
    Sheet<State> sheet = new Sheet<>("moves", text, () -> sail(rules, step));
    state.raiders().forEach(raider -> addMove(sheet, raider));
    return sheet
        .command(
            "move",
            "Send a group to an area.",
            List.of(group, area),
            v -> state.changing(v.get(group), r -> r.movedTo(v.get(area).number())))
        .command(
            "hold",
            "Keep a group where it began the turn.",
            List.of(group),
            v -> state.changing(v.get(group), r -> r.movedTo(r.origin())))
        .rare()
        .command("cruise", "Let cruising choose the moves not given.", List.of(), v -> cruise(step))
        .command("detach", "Let a ship sail alone.", List.of(ship), v -> detach(v.get(ship)))
        .rare();
  }

  private Optional<String> objection(Raider raider, Area to) {
    return Germans.PLACEMENT.objection(
        new Passage(raider.name(), 1, situations.reach(state, raider), List.of(), Optional.empty()),
        to.number());
  }

  private void addMove(Sheet<?> sheet, Raider raider) {
    boolean sails = raider.area() != raider.origin();
    List<Integer> others = new ArrayList<>(world.germanReach(raider.origin()));
    others.removeIf(area -> area == raider.area() || state.turn() == 1);
    String order =
        (state.turn() == 1 ? "Starts in " : sails ? "Sails to " : "Stays in ") + here(raider);
    String choice =
        others.isEmpty() ? "" : "; or " + String.join(", ", Lists.transform(others, this::brief));
    String sign = sails ? "→ " + raider.area() : "";
    sheet.row(
        raider.id(), title(raider), sign, order + choice, facts(raider, sails ? "move" : "hold"));
  }

  private static String title(Raider raider) {
    return raider.id() + " " + raider.name();
  }

  private Facts facts(Raider raider, String order) {
    return Facts.NONE
        .with("order", order)
        .with("target", raider.place())
        .with("trade", world.trade(state, raider.area()));
  }

  private String here(Raider raider) {
    return world.chart.area(raider.area()).name() + ", " + brief(raider.area());
  }

  private String brief(int area) {
    String stations = "*".repeat(world.stationCount(state, area));
    return area + " (" + world.trade(state, area) + stations + ")";
  }

  /** This is only advice, so its dice ask nobody and go into no log. */
  private State cruise(Step step) {
    Dice dice = step.dice().lookAhead();
    Doctrine<Passage, Integer> cruising =
        FarSeas.cruising(world.tables).doctrine(Germans.PLACEMENT);
    State next = state;
    for (Raider raider : state.raiders()) {
      if (!raider.is(Mark.MOVED)) {
        int area = cruising.decide(situations.passage(next, raider), dice);
        next = next.changing(raider, r -> r.movedTo(area));
      }
    }
    return next;
  }

  /** Both parts go by their flagships, since the ship that leaves may have been the squadron's. */
  private State detach(String ship) {
    Raider squadron =
        state.raiders().stream().filter(r -> r.ships().contains(ship)).findFirst().orElseThrow();
    Raider rest = Raider.without(List.of(squadron), List.of(ship)).get(0);
    List<Raider> others = state.changing(squadron, r -> renamed(rest)).raiders();
    return state.withRaiders(
        CommonState.joined(others, List.of(renamed(squadron.withShips(List.of(ship))))));
  }

  private Raider renamed(Raider raider) {
    return raider.withId(GermanShip.id(world.scenario.germans(), raider.flagship()));
  }

  private State sail(PublishedRules<State> rules, Step step) {
    State moved = state.withRaiders(Lists.transform(state.raiders(), r -> r.movedTo(r.area())));
    moved.raiders().stream()
        .filter(r -> state.turn() == 1 || r.from() != r.area())
        .forEach(r -> rules.reportMove(state, r, step));
    return moved;
  }

  Sheet<State> orders() {
    Sheet<State> sheet =
        new Sheet<>(
            "orders",
            "Captures and raids: each group does as shown.",
            () -> state.withRaiders(Lists.transform(state.raiders(), r -> r.ordered(orderOf(r)))));
    state.raiders().forEach(raider -> addOrder(sheet, raider));
    command(sheet, Action.CAPTURE, "Go after merchants, fighting any escort first.");
    command(sheet, Action.RAID, "Attack a station, fighting any ships on station first.");
    command(sheet, Action.HIDE, "Neither capture nor raid.");
    return sheet;
  }

  private void command(Sheet<State> sheet, Action action, String help) {
    Question<Raider> legal =
        group.unless((r, v) -> Germans.ACTION.objection(situations.opportunity(state, r), action));
    sheet.command(
        action.toString(), help, List.of(legal.repeated()), v -> order(v.all(group), action));
  }

  private State order(List<Raider> groups, Action action) {
    return state.withRaiders(
        Lists.transform(state.raiders(), r -> groups.contains(r) ? r.ordered(action) : r));
  }

  /** A group captures unless it would have to fight for it. */
  private Action orderOf(Raider raider) {
    boolean unguarded = world.guards(state, raider.area(), Action.CAPTURE).isEmpty();
    return raider.order().orElse(unguarded ? Action.CAPTURE : Action.HIDE);
  }

  private void addOrder(Sheet<?> sheet, Raider raider) {
    Opportunity chance = situations.opportunity(state, raider);
    String guards =
        (chance.escort() == 0 ? "" : "escort " + chance.escort() + ", ")
            + (chance.guard() == 0 ? "" : "on station " + chance.guard() + ", ");
    String order = orderOf(raider).toString();
    String odds = guards.isEmpty() ? "" : "; " + guards + "against your " + chance.strength();
    Facts facts =
        facts(raider, order)
            .with("escort-strength", chance.escort())
            .with("station-strength", chance.guard());
    sheet.row(
        raider.id(), title(raider), "", Words.capital(order) + " in " + here(raider) + odds, facts);
  }
}
