package dev.seafog.ai.jutland.sealed;

import dev.seafog.ai.jutland.sealed.TurnOrders.Formed;
import dev.seafog.ai.jutland.sealed.TurnOrders.Split;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes a turn's plot of the lines that a player typed. For one thread and one turn. */
final class OrderReader {
  private static final Question<TaskForce.Kind> KIND =
      Question.choice("kind", List.of(TaskForce.Kind.values()));
  private static final Question<String> NAME = Question.words("name");

  /** One order: up to a semicolon or a comment that is not in quotation marks. */
  private static final Pattern ORDER_OR_COMMENT =
      Pattern.compile("#.*|(?:[\"“][^\"”]*[\"”]|[^;#])++");

  /** What shows that a new name has swallowed another order, or a remark. */
  private static final Pattern RUN_ON =
      Pattern.compile("(?i)//|\\s(form|steam|move|stay|split|join|lost|place)(\\s|$)");

  private final Roster fleet;
  private final Question<Hex> hex;
  private final Question<Hex> base;
  private final List<TurnOrders.Change> changes = new ArrayList<>();

  /** Starts with every force staying where it is. The fleet is changed as orders are given. */
  OrderReader(HexChart board, Roster fleet) {
    this.fleet = fleet;
    this.hex = Question.hex("hex", board, board.hexes());
    this.base = Question.hex("base", board, board.hexes());
  }

  /** Carries out the lines' orders, and returns the plot. */
  TurnOrders read(List<String> typed) {
    List<String> lines = typed.stream().flatMap(Pattern.compile("\\R")::splitAsStream).toList();
    Require.that(lines.size() <= 1000, "A turn may have 1,000 lines of orders at most.");
    for (String line : lines) {
      Require.that(line.length() <= 500, "A line of orders may have 500 characters at most.");
      ORDER_OR_COMMENT
          .matcher(line.replace("\uFEFF", "").strip())
          .results()
          .forEach(part -> obey(part.group().strip(), part.start() == 0));
    }
    Map<String, List<Hex>> tracks = new LinkedHashMap<>();
    fleet.forces().forEach(force -> tracks.put(force.name(), force.track().hexes()));
    return new TurnOrders(List.copyOf(changes), tracks);
  }

  private void obey(String order, boolean startsLine) {
    try {
      if (order.startsWith("#")) {
        Require.that(
            startsLine || !order.matches("#\\d.*"),
            "Put a name that has a # in quotation marks, or start a comment with \"# \".");
      } else {
        Sheet<Runnable> sheet = sheet(order);
        sheet.carryOut(sheet.parse(order)).run();
      }
    } catch (BadInputException e) {
      throw e.in(Words.quote(order));
    }
  }

  /** A name is sealed for good, so one that looks like a slip must be meant. */
  private static String newName(Sheet.Values values, String order) {
    String name = values.get(NAME);
    Require.that(
        !RUN_ON.matcher(name).find() || order.matches(".*[\"“]" + Pattern.quote(name) + "[\"”]"),
        "This would name a force %s. Put a semicolon between orders, # before a comment, or"
            + " quotation marks round the name.",
        Words.quote(name));
    return name;
  }

  private Sheet<Runnable> sheet(String order) {
    List<String> names = fleet.forces().stream().map(TaskForce::name).toList();
    Question<String> force = Question.choice("force", names);
    Question<String> other = Question.choice("other", names);
    return new Sheet<Runnable>("orders", "Orders", () -> () -> {})
        .command(
            "form",
            List.of(KIND, base, NAME),
            v -> making(new Formed(newName(v, order), v.get(KIND), v.get(base))))
        .command("steam", List.of(force.repeated()), v -> () -> v.all(force).forEach(this::steam))
        .command("move", List.of(force, hex.repeated()), v -> () -> move(v.get(force), v.all(hex)))
        .command(
            "stay",
            List.of(force.repeated().optional()),
            v -> () -> v.all(force).forEach(name -> move(name, List.of())))
        .command(
            "split",
            List.of(force, KIND, NAME),
            v -> making(new Split(newName(v, order), v.get(KIND), v.get(force))))
        .command("join", force, other, (name, into) -> making(new TurnOrders.Joined(name, into)))
        .command("lost", force, name -> making(new TurnOrders.Lost(name)))
        .command("place", force, hex, (name, place) -> () -> place(name, place));
  }

  private void steam(String name) {
    make(new TurnOrders.Steaming(name));
  }

  private Runnable making(TurnOrders.Change change) {
    return () -> make(change);
  }

  private void make(TurnOrders.Change change) {
    fleet.change(change);
    changes.add(change);
  }

  private void place(String name, Hex hex) {
    Require.that(fleet.force(name).track().hexes().size() == 1, "Place %s before it moves.", name);
    make(new TurnOrders.Placed(name, hex));
  }

  /** Takes the hexes entered, and overlooks it if the player wrote the starting hex first. */
  private void move(String name, List<Hex> entered) {
    Hex start = fleet.force(name).track().start();
    Stream<Hex> rest = entered.stream().dropWhile(start::equals);
    fleet.move(name, Stream.concat(Stream.of(start), rest).toList());
  }
}
