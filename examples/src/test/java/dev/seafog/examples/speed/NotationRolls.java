package dev.seafog.examples.speed;

import com.bernardomg.tabletop.dice.interpreter.DiceRoller;
import com.bernardomg.tabletop.dice.parser.DefaultDiceParser;
import dev.diceroll.parser.DiceExpression;
import dev.diceroll.parser.DiceRollingVisitor;
import dev.diceroll.parser.impl.RegexDice;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Notation;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * Reading and rolling notation. The peer's parser is made afresh, since one that is reused keeps
 * what it has read and slows down.
 */
public class NotationRolls extends Warmed {
  // Not a constant, or the compiler could read it in advance.
  String text = "3d6+2";

  private final Dice dice = Dice.seeded(1);
  private final Notation notation = Notation.parse(text);
  private final DiceRoller roller = new DiceRoller();
  private final DiceExpression expression = new RegexDice().parse(text);
  private final DiceRollingVisitor visitor = new DiceRollingVisitor();

  @Benchmark
  public int parse() {
    return Notation.parse(text).roll(dice);
  }

  @Benchmark
  public int parsePeer() {
    return new DefaultDiceParser().parse(text, roller).getTotalRoll();
  }

  @Benchmark
  public int again() {
    return notation.roll(dice);
  }

  @Benchmark
  public int againPeer() {
    return visitor.visit(expression).getValue();
  }
}
