package dev.seafog.ai.sevenseas;

import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Dice;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The three optional rules. Each can be used alone, in a game of one player or two.
 *
 * <pre>{@code
 * int turnsClosed = new Options(SevenSeasTables.DEFAULTS).mineCanal(dice);
 * alliedPoints += Options.POINTS_FOR_AN_ATTEMPT;
 * }</pre>
 *
 * <p>Immutable; threads may share it.
 */
public record Options(SevenSeasTables tables) {
  /** What the Allies gain when the Axis tries S2 or S3. A {@code double} holds quarters exactly. */
  public static final double POINTS_FOR_AN_ATTEMPT = 0.25;

  /** The harbours that frogmen may raid (S2). */
  public static final List<String> HARBOURS =
      List.of(Places.COLON, "Kingston", "Guantanamo", "San Juan", Places.PORT_OF_SPAIN);

  /** An optional rule, to switch on or off. Immutable. */
  public enum Option {
    /** S1. */
    CODEBREAKERS,
    /** S2. */
    FROGMEN,
    /** S3. */
    CANAL_MINING;

    /** Returns, for example, {@code canal-mining}. */
    @Override
    public String toString() {
      return Words.of(this);
    }
  }

  /** An Allied command, and its ocean. Immutable. */
  public enum Ocean {
    /** West of the canal. */
    PACIFIC,
    /** East of it, with the Caribbean. */
    ATLANTIC;

    /** Returns, for example, {@code Pacific}. */
    @Override
    public String toString() {
      return Words.capital(Words.of(this));
    }
  }

  /** Rolls for the Pacific and then the Atlantic; returns those that may move a task force (S1). */
  public List<Ocean> codebreakers(Dice dice) {
    return Stream.of(Ocean.values())
        .filter(ocean -> tables.codebreakers().named(ocean + " codebreakers").roll(dice))
        .toList();
  }

  /** Rolls for whether the frogmen get into the harbour that the Axis has named (S2). */
  public boolean frogmenGetIn(Dice dice) {
    return tables.frogmen().roll(dice);
  }

  /**
   * Takes the two shots of frogmen who have got in (S2), and returns the ship hit, once for each
   * hit.
   *
   * @param targets one ship to take both shots, two to take one each, or none in an empty harbour
   * @throws BadInputException if there are more than two
   */
  public List<String> frogmenShoot(List<String> targets, Dice dice) {
    Require.range("The number of ships that frogmen attack", targets.size(), 0, 2);
    List<String> hits = new ArrayList<>();
    for (int shot = 0; shot < 2 && !targets.isEmpty(); shot++) {
      if (tables.submarineShot().roll(dice)) {
        hits.add(targets.get(shot % targets.size()));
      }
    }
    return List.copyOf(hits);
  }

  /**
   * Tries to mine the canal (S3), which is allowed once a game, in one of {@link
   * Calendar#miningTurns}. Returns the following turns for which it is closed: 0 if the try fails.
   */
  public int mineCanal(Dice dice) {
    return tables.canalMining().roll(dice) ? tables.canalClosure().roll(dice) : 0;
  }
}
