package dev.seafog.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.farseas.FarSeasTables;
import dev.seafog.tables.gwas.GwasTables;
import dev.seafog.tables.gwas.QuickTables;
import dev.seafog.tables.gwas.Speed;
import dev.seafog.tables.jutland.JutlandTables;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import org.junit.jupiter.api.Test;

class HouseRulesTest {
  private static <T> Table<T> always(T result) {
    return Table.<T>builder("house", "d6").row(1, 6, result).build();
  }

  @Test
  void replacesOneTableAndNoOther() {
    SevenSeasTables usual = SevenSeasTables.DEFAULTS;
    SevenSeasTables house = usual.with(SevenSeasTables::escort, always(true));
    assertThat(house.escort()).isEqualTo(always(true));
    assertThat(house.with(SevenSeasTables::escort, usual.escort())).isEqualTo(usual);
    assertThat(JutlandTables.DEFAULTS.with(JutlandTables::smoke, always(2)).smoke())
        .isEqualTo(always(2));
  }

  @Test
  void tellsApartTwoComponentsThatHoldTheSameThing() {
    Table<Speed> slow = always(Speed.ONE_ZONE);
    Table<Speed> fast = always(Speed.FULL_SPEED);
    GwasTables both = new GwasTables(slow, slow, GwasTables.DEFAULTS.direction());
    assertThat(both.with(GwasTables::airshipSpeed, fast))
        .isEqualTo(new GwasTables(slow, fast, both.direction()));

    Notation d4 = Notation.parse("d4");
    FarSeasTables house =
        FarSeasTables.DEFAULTS
            .with(FarSeasTables::convoyPoints, d4)
            .with(FarSeasTables::shipsMet, d4)
            .with(FarSeasTables::shipsMet, Notation.parse("d8"));
    assertThat(house.convoyPoints()).hasToString("d4");
    assertThat(house.shipsMet()).hasToString("d8");
  }

  @Test
  void keepsTheRecordsChecks() {
    assertThatThrownBy(() -> QuickTables.DEFAULTS.with(QuickTables::mines, always(-1)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("from 0 to 1000");
    assertThatThrownBy(() -> QuickTables.DEFAULTS.with(tables -> always(1), always(1)))
        .hasMessageContaining("QuickTables::contact");
  }

  @Test
  void aSecondDieOrACoastalTorpedoOutOfRangeIsRefused() {
    assertThatThrownBy(
            () ->
                FarSeasTables.DEFAULTS.with(FarSeasTables::placementUnits, Notation.parse("d6-2")))
        .hasMessageContaining("placement-units");
    assertThatThrownBy(() -> JutlandTables.DEFAULTS.with(JutlandTables::coastalTorpedo, always(-1)))
        .hasMessageContaining("from 0 to 1000");
  }
}
