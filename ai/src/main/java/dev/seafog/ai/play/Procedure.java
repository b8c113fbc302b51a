package dev.seafog.ai.play;

import com.google.common.base.Splitter;
import dev.seafog.ai.prompt.Form;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * A rule offered by name with a few settings, so that a front end can roll it, or show its odds,
 * without knowing its game. Outcomes are shown by their {@code toString}.
 *
 * <p>Immutable; threads may share it.
 */
public final class Procedure {
  private final String name;
  private final String description;
  private final List<Setting> settings;
  private final Function<Values, Rule<?>> rule;

  /**
   * One setting of a procedure. Immutable.
   *
   * @param name its key
   * @param usual its value when none is given
   * @param help what it means
   */
  public record Setting(String name, String usual, String help) {}

  /** Offers a rule under a name such as {@code gwas/direction}. */
  public Procedure(
      String name, String description, List<Setting> settings, Function<Values, Rule<?>> rule) {
    this.name = name;
    this.description = description;
    this.settings = List.copyOf(settings);
    this.rule = rule;
  }

  /** Offers a rule that has no settings. */
  public static Procedure of(String name, String description, Rule<?> rule) {
    return new Procedure(name, description, List.of(), none -> rule);
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns what it decides, and under which rule. */
  public String description() {
    return description;
  }

  /** Returns the settings that it takes. */
  public List<Setting> settings() {
    return settings;
  }

  /**
   * Returns the rule under some settings; the rest take their usual values.
   *
   * @throws BadInputException if a setting is unknown or its value is not allowed
   */
  public Rule<?> rule(Map<String, String> given) {
    Map<String, String> values = new HashMap<>();
    settings.forEach(setting -> values.put(setting.name(), setting.usual()));
    given.forEach(
        (key, value) ->
            values.put(Words.choose("setting", key, settings, Setting::name).name(), value));
    return rule.apply(new Values(values));
  }

  /** The values of a procedure's settings, read as the rule needs them. Immutable. */
  public static final class Values {
    private final Map<String, String> values;

    private Values(Map<String, String> values) {
      this.values = values;
    }

    /** Reads a whole number. */
    public int number(String setting, int min, int max) {
      return Integer.parseInt(read(setting, new Form.Count(min, max), text(setting)));
    }

    /** Reads any number of the given things, by their {@code toString}, with commas between. */
    public <T> List<T> choices(String setting, List<T> things) {
      return Splitter.on(',')
          .trimResults()
          .omitEmptyStrings()
          .splitToStream(text(setting))
          .map(typed -> Words.choose(setting + " value", typed, things, Object::toString))
          .toList();
    }

    private String text(String setting) {
      return Objects.requireNonNull(values.get(setting), () -> "No setting is called " + setting);
    }

    private static String read(String setting, Form form, String typed) {
      try {
        return form.read(typed);
      } catch (BadInputException e) {
        throw e.in("Setting " + setting);
      }
    }
  }
}
