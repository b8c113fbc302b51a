package dev.seafog.ai.jutland;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.Logbook.Berth;
import dev.seafog.ai.jutland.Logbook.Wreck;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Jutland at the table: one sheet a turn. Movement, search and battle stay on the board. */
final class TableGame implements Game<Logbook> {
  private static final int MAX_ENTRIES = 200;
  private static final Field SIDE = Field.of("side", Form.Choice.of(Side.names()));

  @Override
  public List<String> sides() {
    return Side.names();
  }

  @Override
  public List<Commander> commanders(String side) {
    return List.of();
  }

  @Override
  public Logbook start() {
    return new Logbook(0, Variant.STRATEGIC, List.of(), 0, 0, List.of(), false);
  }

  @Override
  public int turn(Logbook book) {
    return book.turn();
  }

  @Override
  public Logbook step(Logbook book, Step step) {
    if (book.turn() == 0) {
      return begin(step);
    }
    Sheet<Logbook> sheet = new Sheet<>(text(book), () -> endTurn(book, false, step));
    if (book.variant() != Variant.BATTLE) {
      addMovement(sheet, book);
    }
    return sheet
        .on(
            "sunk",
            "A capital ship of that side has sunk. Give the broadside factor on her counter.",
            List.of(
                SIDE,
                Field.of("ship", new Form.Text()),
                Field.of("factor", new Form.Count(0, Score.MAX_BROADSIDE))),
            typed -> sink(book, typed, step))
        .on(
            "afloat",
            "Take back a sinking.",
            List.of(Field.of("ship", Form.Choice.of(book.sunk()))),
            typed -> refloat(book, typed.choice("ship", book.sunk()), step))
        .on(
            "end",
            "Finish this turn, and end the game.",
            List.of(),
            typed -> endTurn(book, true, step))
        .ask(step);
  }

  private static Logbook begin(Step step) {
    Variant variant =
        step.ask(
            Question.choice("Which variant are you playing?", List.of(Variant.values()))
                .usually(Variant.STRATEGIC));
    if (variant == Variant.BATTLE) {
      step.report(
          "J2", () -> "Set the screens in sight of each other, and play until none are in sight.");
    } else {
      step.report("J10", () -> "There is no opening move: all craft move a turn at a time.");
    }
    if (variant == Variant.HIDDEN_SEARCH) {
      step.report("J9", () -> "The box's rules give a position away only in coastal waters.");
    }
    return new Logbook(1, variant, List.of(), 0, 0, List.of(), false);
  }

  private static void addMovement(Sheet<Logbook> sheet, Logbook book) {
    Field force = Field.of("force", new Form.Text());
    Field hours = Field.of("hours", new Form.Count(0, Steam.MAX_HOURS)).optional();
    List<Berth> ready = book.inPort().stream().filter(b -> b.steam().isUp() && !b.sails()).toList();
    sheet
        .on(
            "steam",
            "A force with battleships or battlecruisers begins to raise steam. It takes %d hours if British and %d if German, unless you say."
                .formatted(Hours.DEFAULTS.britishSteam(), Hours.DEFAULTS.germanSteam()),
            List.of(SIDE, force, hours),
            typed -> raise(book, typed, true))
        .on(
            "light",
            "The same for a force with neither, which is never announced.",
            List.of(SIDE, force, hours),
            typed -> raise(book, typed, false))
        .on(
            "sail",
            "Forces that have steam up leave port this turn.",
            List.of(Field.of("force", Form.Choice.of(ready)).repeated()),
            typed -> sail(book, typed.all("force")))
        .on(
            "cancel",
            "A force stops raising steam.",
            List.of(Field.of("force", Form.Choice.of(book.inPort()))),
            typed -> book.withInPort(without(book.inPort(), typed.text("force"))))
        .on(
            "coast",
            "So many German battleship or battlecruiser squadrons are off the British coast, this turn and until you say otherwise.",
            List.of(Field.of("squadrons", new Form.Count(0, Score.MAX_SQUADRONS))),
            typed -> book.withOffCoast(typed.number("squadrons")));
  }

  private static <T> List<T> without(List<T> named, String name) {
    return named.stream().filter(t -> !Words.key(t.toString()).equals(Words.key(name))).toList();
  }

  private static <T> List<T> plus(List<T> list, T item) {
    Require.that(list.size() < MAX_ENTRIES, "At most %s can be listed.", MAX_ENTRIES);
    return ImmutableList.<T>builder().addAll(list).add(item).build();
  }

  private static Logbook raise(Logbook book, Sheet.Values typed, boolean heavy) {
    Side side = Side.named(typed.text("side"));
    String name = typed.text("force");
    Require.that(
        without(book.inPort(), name).size() == book.inPort().size(),
        "%s is listed already. Cancel it first, or use another name.",
        Words.quote(name));
    int hours = typed.optional("hours").map(Integer::parseInt).orElse(Hours.DEFAULTS.steam(side));
    Berth berth = new Berth(side, name, heavy && side == Side.GERMAN, Steam.cold(hours), false);
    return book.withInPort(plus(book.inPort(), berth));
  }

  private static Logbook sail(Logbook book, List<String> names) {
    return book.withInPort(
        Lists.transform(
            book.inPort(),
            b ->
                names.contains(b.name())
                    ? new Berth(b.side(), b.name(), b.announced(), b.steam(), true)
                    : b));
  }

  private static Logbook sink(Logbook book, Sheet.Values typed, Step step) {
    Wreck wreck =
        new Wreck(Side.named(typed.text("side")), typed.text("ship"), typed.number("factor"));
    Require.that(
        without(book.sunk(), wreck.name()).size() == book.sunk().size(),
        "%s is sunk already. To correct her, first type afloat and her name.",
        Words.quote(wreck.name()));
    Logbook after = book.withSunk(plus(book.sunk(), wreck));
    Scorer.sunk(book.score(), wreck.side(), wreck.name(), wreck.broadside(), step);
    return after;
  }

  private static Logbook refloat(Logbook book, Wreck wreck, Step step) {
    step.report(
        "J1",
        new Payload.Scored(wreck.side().enemy().toString(), -wreck.broadside()),
        () -> wreck + " is afloat after all, and her points are taken back.");
    return book.withSunk(without(book.sunk(), wreck.name()));
  }

  private static Logbook endTurn(Logbook book, boolean last, Step step) {
    List<Berth> berths = Lists.transform(book.inPort(), Berth::afterTurn);
    if (book.variant() != Variant.BATTLE) {
      Announcement announcement =
          Announcement.of(berths.stream().filter(Berth::announced).map(Berth::steam).toList());
      step.report("J11", announcement::toString);
    }
    Score score = Scorer.offTheCoast(book.score(), book.offCoast(), step);
    if (last) {
      Scorer.close(book.variant(), score, step);
    }
    return new Logbook(
        last ? book.turn() : book.turn() + 1,
        book.variant(),
        berths.stream().filter(berth -> !berth.sails()).toList(),
        book.offCoast(),
        book.coastTurns() + book.offCoast(),
        book.sunk(),
        last);
  }

  private static String text(Logbook book) {
    StringBuilder text = new StringBuilder("Turn " + book.turn() + ". " + book.score() + ".");
    book.inPort().forEach(berth -> text.append("\n  " + berth + " " + berth.doing() + "."));
    if (book.offCoast() > 0) {
      text.append("\n  Off the British coast: " + Words.count(book.offCoast(), "squadron") + ".");
    }
    return text.toString();
  }

  @Override
  public Optional<Result> result(Logbook book) {
    return book.over()
        ? Optional.of(Scorer.result(book.variant(), book.score(), Map.of()))
        : Optional.empty();
  }

  @Override
  public View view(Logbook book, String side) {
    List<Counter> counters = new ArrayList<>();
    book.inPort().forEach(b -> counters.add(counter(b.side(), b.name(), b.doing())));
    book.sunk()
        .forEach(w -> counters.add(counter(w.side(), w.name(), "sunk, factor " + w.broadside())));
    return new View(book.turn(), "Turn " + book.turn() + ".", counters, book.score().points());
  }

  private static Counter counter(Side side, String name, String detail) {
    String label = side.title().substring(0, 1);
    return new Counter(side.toString(), Counter.Symbol.FLEET, label, name, "", detail, List.of());
  }
}
