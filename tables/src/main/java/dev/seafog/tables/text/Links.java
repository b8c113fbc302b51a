package dev.seafog.tables.text;

import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Rule;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows results such as "Roll on Storm" to the other tables of a text. */
final class Links {
  private static final int LONGEST_CHAIN = 20;
  private static final Pattern LINK =
      Pattern.compile(
          "(?i)(?:^|[-–—.,:;(] ?| (?:and|then) )(?:(?:re-?roll|roll)(?: again| once| \\d?d\\d+)? on|see|go to|→|->|(?=\\[\\[)) ?(?:the )?(?:\\[\\[)?([^.()\\[\\]]++)(?:]])?\\.?\\)?\\.?$");

  /** The tables that have one column and a name of their own. */
  private final Map<String, WrittenTable> tables = new HashMap<>();

  Links(List<WrittenTable> all) {
    all.stream()
        .collect(Collectors.groupingBy(table -> key(table.name())))
        .forEach(
            (key, named) -> {
              if (!key.isEmpty()
                  && named.size() == 1
                  && named.get(0).sheet().headings().size() == 1) {
                tables.put(key, named.get(0));
              }
            });
  }

  private static String key(String name) {
    return Words.key(name)
        .replaceAll("^(?:sub)?table|(?:sub)?(?:table|chart)?(?:below|above)?:?$", "");
  }

  /** Returns the other table that a result of this one leads to. */
  Optional<WrittenTable> next(WrittenTable from, String result) {
    Matcher link = LINK.matcher(result);
    String name =
        result.length() < 500 && link.find()
            ? link.group(1)
            : result.matches("(?i).* table") ? result : "";
    return Optional.ofNullable(tables.get(key(name)))
        .filter(table -> !table.sheet().equals(from.sheet()));
  }

  /** Returns the rule that goes on from each result of a table that leads to another. */
  Map<String, Rule<String>> onward(
      WrittenTable from, List<WrittenTable> chain, Map<WrittenTable, Rule<String>> known) {
    Map<String, Rule<String>> rules = new LinkedHashMap<>();
    for (String result :
        from.read().rows().rows().stream()
            .flatMap(row -> row.result().stream())
            .distinct()
            .toList()) {
      next(from, result)
          .ifPresent(
              table -> {
                Rule<String> rule = rule(table, chain, known);
                String before =
                    LINK.matcher(result).find()
                        ? LINK.matcher(result).replaceFirst("").replaceFirst("[-–—.,:; ]+$", "")
                        : "";
                rules.put(
                    result, before.isEmpty() ? rule : dice -> before + ": " + rule.roll(dice));
              });
    }
    return rules;
  }

  private Rule<String> rule(
      WrittenTable table, List<WrittenTable> chain, Map<WrittenTable, Rule<String>> known) {
    Require.that(
        chain.size() < LONGEST_CHAIN
            && chain.stream().noneMatch(other -> other.sheet().equals(table.sheet())),
        "Table %s leads back to itself, or through more than 20 tables.",
        Words.quote(table.name()));
    if (!known.containsKey(table)) {
      Map<String, Rule<String>> rules =
          onward(table, Stream.concat(chain.stream(), Stream.of(table)).toList(), known);
      known.put(
          table,
          table
              .read()
              .column(1)
              .named(table.name())
              .then(result -> rules.getOrDefault(result, dice -> result)));
    }
    return Objects.requireNonNull(known.get(table));
  }
}
