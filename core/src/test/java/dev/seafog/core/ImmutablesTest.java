package dev.seafog.core;

import static dev.seafog.core.Immutables.first;
import static dev.seafog.core.Immutables.fold;
import static dev.seafog.core.Immutables.joined;
import static dev.seafog.core.Immutables.minus;
import static dev.seafog.core.Immutables.plus;
import static dev.seafog.core.Immutables.replacing;
import static dev.seafog.core.Immutables.where;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class ImmutablesTest {
  private static final List<Integer> LIST = List.of(3, 1, 4, 1);

  @Test
  void eachCopyKeepsItsOrderAndCannotBeChanged() {
    assertThat(plus(LIST, 5)).containsExactly(3, 1, 4, 1, 5).isUnmodifiable();
    assertThat(joined(LIST, List.of(9, 2))).containsExactly(3, 1, 4, 1, 9, 2).isUnmodifiable();
    assertThat(minus(LIST, 1)).containsExactly(3, 4).isUnmodifiable();
    assertThat(replacing(LIST, n -> n < 4, 0)).containsExactly(0, 0, 4, 0).isUnmodifiable();
    assertThat(where(LIST, n -> n > 1)).containsExactly(3, 4).isUnmodifiable();
    assertThat(plus(plus(ImmutableSet.of(9, 2), 9), 5)).containsExactly(9, 2, 5).isUnmodifiable();
    assertThat(plus(plus(ImmutableMap.of("z", 1, "a", 2), "z", 3), "m", 4))
        .containsExactly(entry("z", 3), entry("a", 2), entry("m", 4))
        .isUnmodifiable();
  }

  @Test
  void itemsAreTakenFromFirstToLast() {
    assertThat(first(LIST, n -> n != 3)).contains(1);
    assertThat(first(LIST, n -> n > 4)).isEmpty();
    assertThat(Immutables.last(List.of(2, 7, 5))).isEqualTo(5);
    assertThat(fold("", LIST, (String text, Integer n) -> text + n)).isEqualTo("3141");
  }
}
