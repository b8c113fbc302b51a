package dev.seafog.examples.io;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Scenario;
import dev.seafog.ai.play.Session;
import dev.seafog.core.BadInputException;
import dev.seafog.examples.tiny.Blockade;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The scenarios that can be played: the library's, the tiny example game, and users' files. */
public final class Catalogue {
  private static final Scenario TINY = new Blockade(6);

  private Catalogue() {}

  /** Returns the names of the scenarios that need no file. */
  public static List<String> scenarioNames() {
    return Stream.concat(Games.scenarioNames().stream(), Stream.of(TINY.kind())).toList();
  }

  /** Says in a line what one of the {@link #scenarioNames} is about. */
  public static String description(String name) {
    return name.equals(TINY.kind())
        ? "A tiny example game: run a blockade, choosing a channel each night."
        : Games.description(name);
  }

  /** Returns a scenario by its name or, failing that, from the file of that name. */
  public static Scenario scenario(String nameOrFile) {
    if (nameOrFile.equalsIgnoreCase(TINY.kind())) {
      return TINY;
    } else if (!isFile(nameOrFile)) {
      return Games.scenario(nameOrFile);
    }
    Path file = path(nameOrFile);
    return UserFiles.parse(
        file, text -> Games.read(text, other -> UserFiles.read(file.resolveSibling(path(other)))));
  }

  /** Returns whether a name stands for a scenario rather than for dice, a procedure or a table. */
  public static boolean isScenario(String name) {
    String typed = name.toLowerCase(Locale.ROOT);
    return typed.endsWith(".toml") || scenarioNames().contains(typed);
  }

  /** Returns whether a name stands for a file rather than for something bundled. */
  public static boolean isFile(String name) {
    return !Games.scenarioNames().contains(name)
        && (name.contains(".") || Files.isRegularFile(path(name)));
  }

  /** Returns the path that a user typed. */
  public static Path path(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw new BadInputException("\"" + name + "\" cannot be a file's name.", e);
    }
  }

  /** Carries on from the text of a save. */
  static Session resume(String save) {
    return Session.resume(
        save, kind -> kind.equals(TINY.kind()) ? Blockade.class : Games.scenarioType(kind));
  }
}
