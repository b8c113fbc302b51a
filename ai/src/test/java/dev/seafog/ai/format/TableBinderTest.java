package dev.seafog.ai.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.tables.ColumnTable;
import dev.seafog.tables.Table;
import dev.seafog.tables.gwas.GwasTables;
import dev.seafog.tables.gwas.Speed;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableBinderTest {
  record Gunnery(ColumnTable<Integer> hits) {
    static final Gunnery DEFAULTS =
        new Gunnery(
            ColumnTable.of(
                List.of("long", "short"),
                Table.<List<Integer>>builder("gunnery", "2d6").row(2, 12, List.of(0, 1)).build()));
  }

  private static final String FILE =
      "Airship speed\n1-20 two zones\n\nFleet speed\n1-20 no movement\n";

  private static <T> T bind(String toml, Class<T> type) {
    return new Binder(name -> name.equals("house.txt") ? FILE : "1-20 flank speed")
        .bind(Toml.read(toml, "scenario"), type);
  }

  private static Table<Speed> fleetSpeed(String rows) {
    return bind("fleet-speed = '''\n" + rows + "\n'''", GwasTables.class).fleetSpeed();
  }

  @Test
  void aHouseRuleIsTypedAsPeopleWould() {
    assertThat(fleetSpeed("1-10 Full speed\n11-18 one zone\n19-20 NO-MOVEMENT."))
        .isEqualTo(GwasTables.DEFAULTS.fleetSpeed());
  }

  @Test
  void theReplacedDieServesUnlessAnotherIsNamed() {
    assertThat(fleetSpeed("5 or less full speed\n6+ one zone").odds())
        .hasToString("{full-speed=1/4, one-zone=3/4}");
    assertThat(fleetSpeed("d6\n1-2 full speed\n3-6 one zone").odds())
        .hasToString("{full-speed=1/3, one-zone=2/3}");
    assertThatThrownBy(() -> fleetSpeed("1-10 full speed\n11-18 one zone"))
        .hasMessageContaining("no row for 19-20");
    assertThatThrownBy(() -> fleetSpeed("1-10 full speed\n11-12 one zone"))
        .hasMessageContaining("as on d12, but this table is usually rolled on d20");
  }

  @Test
  void aBadCellIsReportedWithItsRow() {
    assertThatThrownBy(() -> fleetSpeed("1-10 Full speed\n11-20 one zoen"))
        .hasMessage(
            "fleet-speed: Line 2 of the table, row \"11-20\": There is no value \"one zoen\". Did you mean \"one-zone\"?");
  }

  @Test
  void anInlineTablesLinesAreSaidToBeItsOwn() {
    assertThatThrownBy(() -> fleetSpeed("d6\n1-2 full speed\n4-6 one zone"))
        .hasMessageStartingWith("fleet-speed: Lines 2-3 of the table: ");
  }

  @Test
  void oneLineNamesAFileInWhichTheKeyPicksTheTable() {
    GwasTables tables =
        bind("fleet-speed = 'house.txt'\nairship-speed = 'house.txt'", GwasTables.class);
    assertThat(tables.fleetSpeed().lookUp(1)).isEqualTo(Speed.NO_MOVEMENT);
    assertThat(tables.airshipSpeed().lookUp(1)).isEqualTo(Speed.TWO_ZONES);
    assertThat(tables.direction()).isEqualTo(GwasTables.DEFAULTS.direction());
    assertThatThrownBy(() -> bind("fleet-speed = 'bad.txt'", GwasTables.class))
        .hasMessageStartingWith("fleet-speed: bad.txt: Line 1, row");
    assertThatThrownBy(() -> bind("fleet-speed = '1-20 one zone'", GwasTables.class))
        .hasMessageContaining("taken for a file's name");
  }

  @Test
  void columnsWithNoHeaderTakeTheReplacedHeadings() {
    ColumnTable<Integer> hits = bind("hits = '''\n2-7 −1 +1\n8-12 2 3\n'''", Gunnery.class).hits();
    assertThat(hits.column("long")).hasToString("gunnery (2d6): 2-7 -1, 8-12 2");
    assertThat(hits.column("short").lookUp(2)).isEqualTo(1);
  }

  @Test
  void aCombatTableIsAHouseRuleInAnyLayout() {
    ColumnTable<Integer> hits =
        bind("hits = '''\nOdds,2-7,8-12\n1:1,0,1\n2:1,1,3\n'''", Gunnery.class).hits();
    assertThat(hits.atOdds(7, 3).odds()).hasToString("{1=7/12, 3=5/12}");
  }

  @Test
  void aSavedTableKeepsItsDieWhereTextWouldNot() {
    String saved =
        "[fleet-speed]\nname = 'speed'\ndie = 'd666'\nheadings = []\nrows = [{low = 1, high = 111, result = 'one-zone'}, {low = 112, high = 666, result = 'full-speed'}]";
    assertThat(bind(saved, GwasTables.class).fleetSpeed().odds())
        .hasToString("{one-zone=1/6, full-speed=5/6}");
    assertThat(fleetSpeed("d666\n111 one zone\n112-666 full speed").odds())
        .hasToString("{one-zone=1/216, full-speed=215/216}");
  }

  @Test
  void aPlainTableHasOneColumn() {
    assertThatThrownBy(() -> fleetSpeed("d20,Day,Night\n1-20,one zone,one zone"))
        .hasMessageContaining("one column of results, not Day and Night");
  }
}
