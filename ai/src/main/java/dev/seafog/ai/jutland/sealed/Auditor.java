package dev.seafog.ai.jutland.sealed;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.hash.HashCode;
import dev.seafog.ai.jutland.Marks;
import dev.seafog.ai.jutland.Side;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Goes through one side's opening, and makes each of its messages again, byte for byte. A message
 * is made from those that really came before it, so one side's cheat never falls on the other. For
 * one thread and one use.
 */
final class Auditor {
  private final Transcript game;
  private final Side side;
  private final List<Sealed> opened;
  private final Roster fleet;
  private final List<String> log;

  /** The side's marks in the turn that the game ended in, once its plot has been followed. */
  private Optional<Marks> lastMarks = Optional.empty();

  private Auditor(Transcript game, Side side, List<Sealed> opened, List<String> log) {
    this.game = game;
    this.side = side;
    this.opened = opened;
    this.fleet = new Roster(game.terms(), side);
    this.log = log;
  }

  /** Audits both sides. One that has not opened has an empty list. */
  static Audit audit(Transcript game, List<Sealed> british, List<Sealed> german) {
    List<Audit.Finding> findings = new ArrayList<>();
    List<String> log = new ArrayList<>();
    Auditor ofBritish = new Auditor(game, Side.BRITISH, british, log);
    Auditor ofGerman = new Auditor(game, Side.GERMAN, german, log);
    ofBritish.firstBreach().ifPresent(findings::add);
    ofGerman.firstBreach().ifPresent(findings::add);
    if (game.next() == Message.Kind.ANSWER || game.next() == Message.Kind.REPORT) {
      log.add("The game ended without " + game.awaited() + ".");
    }
    Optional<Report> unreported = ofBritish.lastMarks.flatMap(ofGerman::meeting);
    unreported.ifPresent(report -> log.add("From the two plots: " + report));
    return new Audit(findings, log, unreported);
  }

  /** Works out the last turn's report from the German's plot and the British marks (J8). */
  private Optional<Report> meeting(Marks british) {
    int turn = game.turn();
    return lastMarks.map(
        german ->
            new Report(turn, game.weather(turn), fleet.announcement(), british.contacts(german)));
  }

  private Optional<Audit.Finding> firstBreach() {
    for (int turn = 0; game.sealing(side, turn).isPresent(); turn++) {
      try {
        check(turn, game.sealing(side, turn).orElseThrow());
      } catch (BadInputException breach) {
        return Optional.of(new Audit.Finding(side, turn, String.valueOf(breach.getMessage())));
      }
    }
    return Optional.empty();
  }

  private void check(int turn, Message sent) {
    if (turn < opened.size()) {
      Require.that(
          opened.get(turn).opens(sent), "What was opened is not what was sealed at the time.");
    }
    if (turn > 0) {
      Require.that(turn < opened.size(), "This turn, and any after it, has not been opened.");
      checkPlay(turn, sent, opened.get(turn));
    }
  }

  private void checkPlay(int turn, Message sent, Sealed sealed) {
    Round round = new Round(game.before(sent.place()), sealed.secret());
    TurnOrders plot = read(sealed.plot());
    fleet.follow(plot);
    note(turn, plot);
    Marks marks = fleet.marks(game.weather(turn));
    lastMarks = Optional.of(marks).filter(last -> turn == game.turn());
    Message made = round.seal(side, sealed.plot(), marks, fleet.announcement());
    if (!made.equals(sent)) {
      throw new BadInputException(difference(sent, made, round, marks));
    }
    if (turn < game.turn()) {
      if (side == Side.BRITISH) {
        checkReport(sent.place() + 2, sealed.secret(), marks);
      }
      fleet.endTurn(game.report(turn));
    }
  }

  private TurnOrders read(String plot) {
    try {
      return TurnOrders.read(plot, game.terms());
    } catch (BadInputException e) {
      throw new BadInputException("What was sealed is not a plot of forces on this board.", e);
    }
  }

  /** Says how a request or an answer differs from the one that the opened plot gives. */
  private String difference(Message sent, Message made, Round round, Marks marks) {
    Terms terms = game.terms();
    if (side == Side.GERMAN && !Round.steam(sent).equals(Round.steam(made))) {
      return "The announcement of steam was false (J11).";
    } else if (side == Side.GERMAN
        && !Round.evaluated(sent, terms).equals(Round.evaluated(made, terms))) {
      return "The request was answered with a wrong key.";
    }
    Set<HashCode> searched = searched(sent);
    List<Hex> hidden =
        marks.hexes().stream().filter(hex -> !searched.contains(round.trace(side, hex))).toList();
    long extra = Sets.difference(searched, searched(made)).size();
    if (!hidden.isEmpty()) {
      return "A force was hidden: the search left out " + Words.and(hidden) + ".";
    } else if (extra > 0) {
      return "Extra hexes were probed: the search held " + extra + " that no force marked.";
    }
    return Words.capital(sent + " was not made from the secret that was sealed.");
  }

  private Set<HashCode> searched(Message message) {
    return new HashSet<>(
        side == Side.BRITISH
            ? Round.blinded(message, game.terms())
            : Round.tags(message, game.terms()));
  }

  private void checkReport(int place, Secret secret, Marks marks) {
    Message sent = game.messages().get(place);
    Message made = new Round(game.before(place), secret).report(marks);
    Require.that(
        game.contacts(made).equals(game.contacts(sent)),
        "The report of contacts was false: it gave %s, and the search found %s.",
        listed(game.contacts(sent)),
        listed(game.contacts(made)));
    Require.that(made.equals(sent), "The report was not made from the secret that was sealed.");
  }

  private static String listed(List<Hex> hexes) {
    return hexes.isEmpty() ? "none" : Words.and(hexes);
  }

  private void note(int turn, TurnOrders plot) {
    List<String> done =
        new ArrayList<>(Lists.transform(plot.changes(), TurnOrders.Change::sentence));
    Maps.filterValues(plot.tracks(), hexes -> hexes.size() > 1)
        .forEach((name, hexes) -> done.add(name + " " + Joiner.on('-').join(hexes)));
    if (!done.isEmpty()) {
      log.add(side.title() + " turn " + turn + ": " + String.join("; ", done) + ".");
    }
  }
}
