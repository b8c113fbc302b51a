package dev.seafog.ai.testing;

import static dev.seafog.ai.testing.DoctrineAssertions.assertLegal;
import static dev.seafog.ai.testing.DoctrineAssertions.assertPure;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.gwas.Gwas;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Minefields;
import dev.seafog.ai.gwas.Movement;
import dev.seafog.ai.gwas.Mover;
import dev.seafog.ai.testing.Situations.Positions;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import dev.seafog.tables.gwas.Direction;
import dev.seafog.tables.gwas.GwasTables;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Shrinkable;

class SituationsTest {
  private static final Movement MOVEMENT = new Movement(GwasTables.DEFAULTS);

  @Provide
  Arbitrary<Mover> movers() {
    return GwasSituations.movers();
  }

  @Provide
  Arbitrary<Minefields> minefields() {
    return GwasSituations.minefields();
  }

  @Provide
  Arbitrary<Positions> twoUnits() {
    return Situations.positions(2);
  }

  @Property(seed = "1")
  void g12ThePrintedMovementIsLegalAndPure(@ForAll("movers") Mover mover) {
    assertLegal(MOVEMENT::speed, mover, Gwas.SPEED::allows);
    assertLegal(MOVEMENT::direction, mover, Gwas.DIRECTION::allows);
    assertPure(MOVEMENT, mover);
  }

  @Property(seed = "2")
  void g7ThePrintedMinefieldsAreLegalAndPure(@ForAll("minefields") Minefields mines) {
    assertLegal(Minefields::roll, mines, Gwas.MINEFIELDS::allows);
    assertPure(Minefields::roll, mines);
  }

  @Property(seed = "3")
  void g12AFleetEndsAtSeaWithinItsAllowance(@ForAll("twoUnits") Positions positions) {
    Doctrine<Positions, Hex> move =
        (p, dice) ->
            MOVEMENT
                .on(p.chart(), Mover.fleet("", 3, Intent.zone(p.hexes().get(1).name())))
                .next(p.hexes().get(0), dice);
    assertLegal(
        move, positions, (p, end) -> p.chart().bySea().reach(p.hexes().get(0), 3).contains(end));
  }

  private static <T> Stream<Shrinkable<T>> sample(Arbitrary<T> values) {
    return values.generator(1000).stream(new Random(1)).limit(1000);
  }

  /** Returns what each of the first five failing values shrinks to. */
  private static <T> List<T> shrunk(Arbitrary<T> values, Predicate<T> fails) {
    Predicate<Shrinkable<T>> failing = shrinkable -> fails.test(shrinkable.value());
    UnaryOperator<Shrinkable<T>> smaller = s -> s.shrink().filter(failing).findFirst().orElse(null);
    return sample(values)
        .filter(failing)
        .limit(5)
        .map(first -> Stream.iterate(first, Objects::nonNull, smaller).reduce(first, (a, b) -> b))
        .map(Shrinkable::value)
        .toList();
  }

  @Example
  void aMoverShrinksToTheOneShoalThatMatters() {
    assertThat(shrunk(GwasSituations.movers(), mover -> !mover.canGo(Direction.LEFT)))
        .containsOnly(Mover.fleet("Unit 1", 1, Intent.zone("M9")).withSeaRoom(Direction.LEFT, 0));
  }

  @Example
  void minefieldsShrinkToTheFewestThatOverflow() {
    assertThat(shrunk(GwasSituations.minefields(), mines -> mines.unplaced() > 0))
        .containsOnly(new Minefields(1, 2, 1));
  }

  @Example
  void chartsShrinkToLittleSeaAndLessLand() {
    assertThat(shrunk(Situations.charts(), chart -> chart.rows() > 1))
        .map(HexChart::name)
        .containsOnly("even-columns ./.");
    Predicate<Positions> landInTheWay =
        p -> {
          Hex from = p.hexes().get(0);
          Hex to = p.hexes().get(1);
          return p.chart().bySea().toward(to).distance(from).orElse(99)
              > p.chart().distance(from, to);
        };
    assertThat(shrunk(Situations.positions(2), landInTheWay))
        .hasSize(5)
        .allSatisfy(
            p -> assertThat(p.chart().terrain().chars().filter(c -> c == '#')).hasSizeLessThan(4));
  }

  @Example
  void situationsCoverTheirRange() {
    List<Mover> movers = sample(GwasSituations.movers()).map(Shrinkable::value).toList();
    assertThat(movers).map(mover -> mover.intent().aim()).contains(Intent.Aim.values());
    assertThat(movers)
        .map(m -> Stream.of(Direction.values()).filter(m::canGo).count())
        .contains(0L, 6L);
    assertThat(sample(Situations.charts()).map(chart -> chart.value().stagger()))
        .contains(Stagger.values());
    HexChart shore = HexChart.builder("Shore", Stagger.EVEN_ROWS).terrain(".#.").build();
    assertThat(sample(Situations.seaHexes(shore)).map(hex -> hex.value().name()))
        .containsOnly("A1", "C1");
  }
}
