package dev.seafog.ai.jutland.sealed;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.Announcement;
import dev.seafog.ai.jutland.Marks;
import dev.seafog.ai.jutland.Side;
import dev.seafog.core.chart.Hex;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Both ends of a game, with small padding for speed, and the means to cheat. */
final class Players {
  /** The bases are three hexes apart, so that forces soon meet. */
  static final String NEAR =
      """
      british-bases = ["K9", "A17"]
      german-bases = ["K12"]
      british-steam = 0
      german-steam = 0
      british-marks = 6
      german-marks = 12
      weather = "d6\\n1-6 clear"
      """;

  SealedSearch british;
  SealedSearch german;

  /** Starts a game on the near terms, with some keys replaced. */
  Players(String... lines) {
    this(terms(lines));
  }

  Players(Terms terms) {
    british = SealedSearch.offer(terms);
    german = SealedSearch.accept(british.outgoing());
    british.receive(german.outgoing());
  }

  static Terms terms(String... lines) {
    Map<String, String> keys = new LinkedHashMap<>();
    Stream.concat(NEAR.lines(), Stream.of(lines))
        .forEach(line -> keys.put(line.substring(0, line.indexOf(' ')), line));
    return Terms.read(String.join("\n", keys.values()), name -> "");
  }

  static List<String> orders(String text) {
    return List.of(text);
  }

  static List<Hex> hexes(String names) {
    return Splitter.on(' ')
        .omitEmptyStrings()
        .splitToStream(names)
        .map(Terms.DEFAULTS.board()::hex)
        .toList();
  }

  static Marks marks(String names) {
    return new Marks(hexes(names));
  }

  SealedSearch of(Side side) {
    return side == Side.BRITISH ? british : german;
  }

  /** Plays the British part of a turn. */
  void request(String orders) {
    british.plot(orders(orders));
    german.receive(british.outgoing());
  }

  /** Plays a whole turn, and checks that both ends make the same of it. */
  Report turn(String britishOrders, String germanOrders) {
    request(britishOrders);
    german.plot(orders(germanOrders));
    Report report = british.receive(german.outgoing()).orElseThrow();
    assertThat(german.receive(british.outgoing())).contains(report);
    return report;
  }

  /** Ends the game, and returns what a side's audit finds. */
  List<String> findings(Side auditor) {
    british.end();
    german.end();
    of(auditor).receive(of(auditor.enemy()).outgoing());
    return Lists.transform(of(auditor).audit().findings(), Object::toString);
  }

  PlayerEnd state(Side side) {
    return SecretFile.read(of(side).save());
  }

  /** Adds a message to a side's own record, as a program altered to cheat would. */
  void forge(Side side, Message message, Sealed... sealed) {
    PlayerEnd state = state(side);
    List<Sealed> turns = Stream.concat(state.turns().stream(), Stream.of(sealed)).toList();
    replace(new PlayerEnd(side, state.game().plus(message), turns, false, Optional.empty()));
  }

  void replace(PlayerEnd state) {
    SealedSearch resumed = SealedSearch.resume(SecretFile.write(state));
    if (state.side() == Side.BRITISH) {
      british = resumed;
    } else {
      german = resumed;
    }
  }

  /** Commits to a plot without checking it, and searches with marks of the cheat's choosing. */
  void forge(Side side, TurnOrders plot, Marks marks) {
    Sealed sealed = new Sealed(Secret.fresh(), plot.write());
    Round round = new Round(state(side).game(), sealed.secret());
    forge(
        side,
        side == Side.BRITISH
            ? round.request(sealed.plot(), marks)
            : round.answer(sealed.plot(), marks, Announcement.QUIET),
        sealed);
  }
}
