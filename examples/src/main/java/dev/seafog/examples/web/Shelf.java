package dev.seafog.examples.web;

import dev.seafog.ai.play.Setup;
import dev.seafog.examples.io.Autosave;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The games saved in one folder, each known by its file's name. For one thread at a time. */
final class Shelf {
  /** A save, with when it was last written, in milliseconds since 1970. */
  record Save(String game, long written) {}

  private static final int MOST_OPEN = 8;

  private final Path folder;

  /** The games in memory, the one least lately used first. */
  private final Map<String, OpenGame> open = new LinkedHashMap<>(16, 0.75f, true);

  Shelf(Path folder) {
    this.folder = folder;
  }

  /** Lists the saves, the latest first. A link is not listed: it could lead out of the folder. */
  List<Save> saves() {
    File[] files = folder.toAbsolutePath().toFile().listFiles();
    return Arrays.stream(files == null ? new File[0] : files)
        .filter(file -> file.getName().endsWith(Autosave.ENDING))
        .filter(file -> file.isFile() && !Files.isSymbolicLink(file.toPath()))
        .map(file -> new Save(file.getName(), file.lastModified()))
        .sorted(Comparator.comparingLong(Save::written).reversed().thenComparing(Save::game))
        .toList();
  }

  OpenGame start(Setup setup) {
    return OpenGame.start(setup, folder);
  }

  /** Returns a game from memory, or from its file if that is newer. */
  OpenGame open(String name) {
    OpenGame game = open.get(name);
    if (game != null && !(game.autosave().isCurrent() && game.autosave().isOverwritten())) {
      return game;
    } else if (saves().stream().noneMatch(save -> save.game().equals(name))) {
      throw new Refusal(404, "There is no saved game of that name in this folder.");
    }
    return OpenGame.resume(folder.resolve(name));
  }

  /** Keeps a game in memory and returns its name. Only a game that is safely saved makes room. */
  String keep(OpenGame game) {
    open.values().remove(game);
    if (open.size() >= MOST_OPEN) {
      open.values().stream()
          .filter(other -> other.autosave().isCurrent())
          .findFirst()
          .ifPresent(open.values()::remove);
    }
    String name = String.valueOf(game.autosave().file().getFileName());
    open.put(name, game);
    return name;
  }
}
