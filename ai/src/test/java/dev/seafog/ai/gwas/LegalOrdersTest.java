package dev.seafog.ai.gwas;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.seafog.tables.gwas.Direction;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the decisions accept from a doctrine. */
class LegalOrdersTest {
  private static final Mover FLEET = Mover.fleet("Fleet 3", 3, Intent.UNSAID);

  @ParameterizedTest
  @CsvSource({"-1,false", "0,true", "3,true", "4,false"})
  void g8NoSpeedExceedsTheAllowance(int zones, boolean legal) {
    assertThat(Gwas.SPEED.allows(FLEET, zones)).isEqualTo(legal);
  }

  @Test
  void g12NoDirectionGroundsAFleet() {
    Mover hemmedIn = FLEET.withSeaRoom(Direction.LEFT, 2);
    assertThat(Gwas.DIRECTION.allows(hemmedIn, Optional.of(Direction.LEFT))).isFalse();
    assertThat(Gwas.DIRECTION.allows(hemmedIn, Optional.of(Direction.RIGHT))).isTrue();
    assertThat(Gwas.DIRECTION.allows(hemmedIn, Optional.empty())).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"2 1 0,true", "2 1,false", "3 0 0,false", "2 2 -1,false", "2 1 1,false"})
  void g7FieldsKeepToTheSitesTheLimitAndTheNumberAllowed(String laid, boolean legal) {
    List<Integer> fields = Splitter.on(' ').splitToStream(laid).map(Integer::valueOf).toList();
    assertThat(Gwas.MINEFIELDS.allows(new Minefields(3, 3, 2), fields)).isEqualTo(legal);
  }
}
