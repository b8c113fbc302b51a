package example;

import dev.seafog.core.dice.Dice;
import dev.seafog.tables.Table;
import dev.seafog.tables.testing.DiceArbitraries;
import dev.seafog.tables.testing.OddsAssertions;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class WeatherTest {
  private static final Table<String> WEATHER =
      Table.<String>builder("weather", "2d6").row(2, 9, "clear").row(10, 12, "gale").build();

  @Example
  void oneRollInSixIsAGale() {
    OddsAssertions.assertOdds(WEATHER, Map.of("clear", "5/6", "gale", "1/6"));
  }

  @Property(seed = "1")
  boolean aSummerModifierRulesOutGales(@ForAll("dice") Dice dice) {
    return WEATHER.roll(dice, -3).equals("clear");
  }

  @Provide
  Arbitrary<Dice> dice() {
    return DiceArbitraries.dice();
  }
}
