package dev.seafog.ai.jutland;

import com.google.common.collect.Lists;
import dev.seafog.ai.prompt.Asker;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The ships from which the British choose their force (J12). Immutable.
 *
 * @param offered every ship that may be chosen
 * @param usual the names of those in the usual choice
 */
public record Muster(List<Ship> offered, List<String> usual) {
  /** Copies the lists. */
  public Muster {
    offered = List.copyOf(offered);
    usual = List.copyOf(usual);
  }

  boolean allows(List<String> chosen) {
    return !chosen.isEmpty() && Lists.transform(offered, Ship::name).containsAll(chosen);
  }

  /** Has a player change the usual choice until they accept it. */
  List<String> ask(Asker asker) {
    List<String> chosen = usual;
    for (var changed = sheet(chosen).ask(asker);
        changed.isPresent();
        changed = sheet(chosen).ask(asker)) {
      chosen = changed.get();
    }
    return chosen;
  }

  private Sheet<Optional<List<String>>> sheet(List<String> chosen) {
    List<String> others = names(ship -> !chosen.contains(ship));
    String text =
        "Choose the British force.\n  Sailing: "
            + Words.and(chosen)
            + (others.isEmpty() ? "." : ".\n  Left behind: " + Words.and(others) + ".");
    return new Sheet<Optional<List<String>>>(text, Optional::empty)
        .on(
            "add",
            "These ships sail too.",
            List.of(Field.of("ship", Form.Choice.of(others)).repeated()),
            typed -> Optional.of(names(s -> chosen.contains(s) || typed.all("ship").contains(s))))
        .on(
            "drop",
            "These ships stay behind.",
            List.of(Field.of("ship", Form.Choice.of(chosen)).repeated()),
            typed -> {
              List<String> left = names(s -> chosen.contains(s) && !typed.all("ship").contains(s));
              Require.that(!left.isEmpty(), "At least one ship must sail.");
              return Optional.of(left);
            });
  }

  private List<String> names(Predicate<String> wanted) {
    return offered.stream().map(Ship::name).filter(wanted).toList();
  }
}
