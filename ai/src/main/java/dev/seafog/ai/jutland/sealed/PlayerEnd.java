package dev.seafog.ai.jutland.sealed;

import static dev.seafog.core.Immutables.plus;

import com.google.common.collect.Lists;
import dev.seafog.ai.format.Json;
import dev.seafog.ai.jutland.Marks;
import dev.seafog.ai.jutland.Side;
import dev.seafog.core.Require;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that one side holds, and the steps of the protocol, each of which gives a new state or
 * refuses. Immutable.
 *
 * @param game the messages that both sides have
 * @param turns this side's secrets and plots, by turn from 0
 * @param ended whether this side has opened them
 * @param enemyOpening the other side's opening, once it has come
 */
record PlayerEnd(
    Side side, Transcript game, List<Sealed> turns, boolean ended, Optional<Message> enemyOpening) {
  static PlayerEnd offer(Terms terms) {
    Secret secret = Secret.fresh();
    Message offer = Round.offer(secret, Json.write(terms).getBytes(StandardCharsets.UTF_8));
    return start(Side.BRITISH, Transcript.of(offer), secret);
  }

  static PlayerEnd accept(Message offer) {
    Secret secret = Secret.fresh();
    Transcript game = Transcript.of(offer);
    return start(Side.GERMAN, game.plus(new Round(game, secret).agreement()), secret);
  }

  private static PlayerEnd start(Side side, Transcript game, Secret secret) {
    return new PlayerEnd(side, game, List.of(new Sealed(secret, "")), false, Optional.empty());
  }

  /** Seals a turn's plot in a request or an answer, checking it just as the audit will. */
  PlayerEnd plot(TurnOrders plot) {
    Roster fleet = fleet();
    fleet.follow(plot);
    Sealed sealed = new Sealed(Secret.fresh(), plot.write());
    Round round = new Round(game, sealed.secret());
    Marks marks = fleet.marks(game.weather(game.turn()));
    Message message = round.seal(side, sealed.plot(), marks, fleet.announcement());
    return new PlayerEnd(side, game.plus(message), plus(turns, sealed), ended, enemyOpening);
  }

  /** Takes a new message of the other side's. The British reply at once, as they have no choice. */
  PlayerEnd take(Message message) {
    if (message.kind().isOpening()) {
      Require.that(
          enemyOpening.isEmpty(),
          "You already have %s, and this is a different one. Each is taken once only.",
          message);
      Sealed.read(message);
      return new PlayerEnd(side, game, turns, ended, Optional.of(message));
    }
    Transcript next = game.plus(message);
    if (message.kind() == Message.Kind.REQUEST) {
      Round.validate(message, game.terms());
    } else if (message.kind() == Message.Kind.REPORT) {
      Require.that(
          new Round(game, secret()).bearsOut(message, marks()),
          "The British player, turn %s: this report announces a contact that the search did not find.",
          message.turn());
    } else if (side == Side.BRITISH && !ended) {
      Round round = new Round(next, secret());
      next = next.plus(message.turn() == 0 ? round.agreement() : round.report(marks()));
    }
    return new PlayerEnd(side, next, turns, ended, enemyOpening);
  }

  PlayerEnd end() {
    return new PlayerEnd(side, game, turns, true, enemyOpening);
  }

  private Secret secret() {
    return turns.get(turns.size() - 1).secret();
  }

  private Marks marks() {
    return fleet().marks(game.weather(game.turn()));
  }

  /** Returns this side's fleet in the present turn: as plotted, or else as the turn found it. */
  Roster fleet() {
    Roster fleet = new Roster(game.terms(), side);
    for (int turn = 1; turn < turns.size(); turn++) {
      fleet.follow(TurnOrders.read(turns.get(turn).plot(), game.terms()));
      if (turn < game.turn()) {
        fleet.endTurn(game.report(turn));
      }
    }
    return fleet;
  }

  /** Returns this side's messages to which no reply has come. */
  List<Message> unanswered() {
    List<Message> latest =
        Lists.reverse(game.messages()).stream().takeWhile(m -> m.kind().sender() == side).toList();
    return Stream.concat(Lists.reverse(latest).stream(), opening().stream()).toList();
  }

  /** Returns every message that this side has sent or taken. */
  List<Message> known() {
    return Stream.of(game.messages().stream(), opening().stream(), enemyOpening.stream())
        .flatMap(messages -> messages)
        .toList();
  }

  private Optional<Message> opening() {
    return ended ? Optional.of(Sealed.opening(side, game.last().game(), turns)) : Optional.empty();
  }
}
