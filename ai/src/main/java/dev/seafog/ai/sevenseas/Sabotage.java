package dev.seafog.ai.sevenseas;

import com.google.common.collect.Lists;
import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How the solitaire Axis uses its two {@link Options}, frogmen and mines. Stateless. */
public final class Sabotage {
  /** An Allied ship in the harbour, by the host's name for it, and what it is worth. Immutable. */
  public record Ship(String id, double points) {}

  /** Which of some harbours the frogmen raid. The Axis does not know what lies in them. */
  public static final Decision<List<String>, String> HARBOUR =
      Decision.unless("harbour", Sabotage::raiding).inTheOpen();

  /** Which one or two of the ships in harbour take the shots, once the frogmen are in. */
  public static final Decision<List<Ship>, List<String>> TARGETS =
      Decision.unless("frogmen's targets", Sabotage::attacking).inTheOpen();

  /**
   * Whether to mine the canal now, given the legal turns left, counting this one. The roll is ours
   * and not the rule's, so it is made out of sight.
   */
  public static final Decision<Integer, Boolean> MINING = Decision.free("mining");

  /** Picks at random (S2). */
  public static final Doctrine<List<String>, String> PRINTED_HARBOUR =
      (harbours, dice) -> {
        dice.because("S2", () -> "Dice choose among " + Words.and(harbours) + ".");
        return dice.pick("harbour", harbours);
      };

  /** Spreads the shots over the most valuable ships; of equals, the first listed (S2). */
  public static final Doctrine<List<Ship>, List<String>> PRINTED_TARGETS =
      (ships, dice) -> {
        dice.because("S2", () -> "The shots are spread over the most valuable ships.");
        return ships.stream()
            .sorted(Comparator.comparingDouble(Ship::points).reversed())
            .limit(2)
            .map(Ship::id)
            .toList();
      };

  /** Tries with a chance of one in the turns left, so that each is as likely as the next (S3). */
  public static final Doctrine<Integer, Boolean> PRINTED_MINING =
      (turnsLeft, dice) -> {
        Require.range("The number of mining turns left", turnsLeft, 1, Calendar.LAST_TURN);
        if (turnsLeft == 1) {
          dice.because("S3", () -> "This is the last turn in which the canal may be mined.");
          return true;
        }
        String reason = "With %s such turns left, Seafog's own roll picks this one on a 1.";
        dice.because("S3", () -> reason.formatted(turnsLeft));
        return dice.roll("Seafog's choice of turn", turnsLeft) == 1;
      };

  private Sabotage() {}

  private static Optional<String> raiding(List<String> harbours, String named) {
    return Objection.unless(harbours.contains(named), "The frogmen cannot raid %s.", named);
  }

  private static Optional<String> attacking(List<Ship> ships, List<String> ids) {
    boolean there = Lists.transform(ships, Ship::id).containsAll(ids);
    String refusal = "The frogmen must attack one or two of the ships in harbour, not %s.";
    return Objection.unless(
        there && ids.size() <= 2 && ids.isEmpty() == ships.isEmpty(), refusal, ids);
  }
}
