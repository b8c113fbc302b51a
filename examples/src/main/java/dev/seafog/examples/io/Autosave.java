package dev.seafog.examples.io;

import dev.seafog.ai.play.Session;
import dev.seafog.core.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Keeps one game in one file, and never writes over a file that it did not last write or read. For
 * one thread at a time.
 */
public final class Autosave {
  /** How the name of a save that is picked here ends. */
  public static final String ENDING = ".seafog.json";

  private Path file;

  /** What the file looked like when this game last had it; empty if it was not there. */
  private List<Object> stamp;

  private boolean current = true;

  private Autosave(Path file) {
    this.file = file;
    this.stamp = stamp(file);
  }

  /** Picks an unused file in a folder, named after the scenario. */
  public static Autosave in(Path folder, String scenario) {
    String stem =
        scenario.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
    return new Autosave(
        unused(folder.resolve(com.google.common.base.Ascii.truncate(stem, 60, "") + ENDING)));
  }

  /** Takes a file for a new game, refusing one that exists. */
  public static Autosave creating(Path file) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(
          file
              + " already exists. Carry on with \"seafog resume "
              + file
              + "\", or save under another name.");
    }
    return new Autosave(file);
  }

  /** Takes the file that a game is about to be resumed from. */
  public static Autosave resuming(Path file) {
    try {
      return new Autosave(Files.isSymbolicLink(file) ? file.toRealPath() : file);
    } catch (IOException e) {
      throw UserFiles.failure("read", file, e);
    }
  }

  /** Returns where the game is kept. */
  public Path file() {
    return file;
  }

  /** Returns false if the latest attempt to save failed. */
  public boolean isCurrent() {
    return current;
  }

  /** Returns whether something else has written the file since this game last had it. */
  public boolean isOverwritten() {
    List<Object> found = stamp(file);
    return !found.isEmpty() && !found.equals(stamp);
  }

  /** Saves the game, and returns anything that the player must be told. Play can always go on. */
  public Optional<String> save(Session session) {
    Optional<String> notice = Optional.empty();
    if (isOverwritten()) {
      Path taken = file;
      file = unused(taken);
      notice =
          Optional.of(
              "Something else has written "
                  + taken
                  + ", so this game is now saved in "
                  + file
                  + ".");
    }
    try {
      if (stamp(file).isEmpty()) {
        UserFiles.create(file, session.save());
      } else {
        UserFiles.replace(file, session.save());
      }
      stamp = stamp(file);
      current = true;
      return notice;
    } catch (BadInputException e) {
      current = false;
      return Optional.of(
          "NOT SAVED. "
              + e.getMessage()
              + " Play can go on; saving is tried again after each answer.");
    }
  }

  private static Path unused(Path wanted) {
    String name = String.valueOf(wanted.getFileName());
    String stem = name.endsWith(ENDING) ? name.substring(0, name.length() - ENDING.length()) : name;
    Path file = wanted;
    for (int n = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); n++) {
      file = wanted.resolveSibling(stem + "-" + n + ENDING);
    }
    return file;
  }

  private static List<Object> stamp(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      return List.of(now.size(), now.lastModifiedTime(), String.valueOf(now.fileKey()));
    } catch (IOException absent) {
      return List.of();
    }
  }
}
