package dev.seafog.examples.search;

import dev.seafog.ai.jutland.sealed.SealedSearch;
import dev.seafog.core.BadInputException;
import dev.seafog.examples.io.UserFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * One player's folder, locked while a command works on it, so that two commands at once cannot both
 * answer.
 *
 * <p>The secrets are always stored first, and the file to send is made from them. A crash in
 * between loses nothing, as the next command makes that file again. For one thread.
 */
final class GameFolder implements AutoCloseable {
  private static final String SECRETS = "SECRET-never-send.json";

  private final Path folder;
  private final FileChannel lock;

  private GameFolder(Path folder) {
    this.folder = folder;
    try {
      lock =
          FileChannel.open(
              folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (!tryLock()) {
        lock.close();
        throw new BadInputException(
            "Another seafog command is using " + folder + ". Let it finish first.");
      }
    } catch (IOException e) {
      throw UserFiles.failure("lock", folder, e);
    }
  }

  private boolean tryLock() throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldByThisProgram) {
      return false;
    }
  }

  /** Stores a new game, refusing a folder that has one. */
  static void create(Path folder, SealedSearch game) {
    UserFiles.createFolder(folder);
    try (GameFolder held = new GameFolder(folder)) {
      if (Files.exists(folder.resolve(SECRETS), LinkOption.NOFOLLOW_LINKS)) {
        throw new BadInputException(
            "%s holds a game already. Name another folder, or see how it stands with: %s"
                .formatted(folder, Briefing.command("status", folder)));
      }
      Path outgoing = outgoing(folder, game);
      if (Files.exists(outgoing, LinkOption.NOFOLLOW_LINKS)) {
        throw new BadInputException(outgoing + " already exists. Name another folder.");
      }
      held.store(game);
    }
  }

  /** Takes the folder of a game in progress. */
  static GameFolder open(Path folder) {
    if (!Files.exists(folder.resolve(SECRETS))) {
      throw new BadInputException(
          "There is no game in %s. Name the folder that you gave to \"seafog search start\" or \"join\"."
              .formatted(folder));
    }
    return new GameFolder(folder);
  }

  /** Returns the file that a player sends. */
  static Path outgoing(Path folder, SealedSearch game) {
    return folder.resolve("to-" + game.side().enemy() + ".txt");
  }

  SealedSearch load() {
    Path file = folder.resolve(SECRETS);
    String text = UserFiles.readOwn(file);
    SealedSearch game;
    try {
      game = SealedSearch.resume(text);
    } catch (BadInputException e) {
      throw e.in(file.toString());
    }
    writeOutgoing(game);
    return game;
  }

  void store(SealedSearch game) {
    UserFiles.replace(folder.resolve(SECRETS), game.save());
    writeOutgoing(game);
  }

  private void writeOutgoing(SealedSearch game) {
    Path file = outgoing(folder, game);
    String text = game.outgoing();
    try {
      if (!text.isEmpty() && !(Files.exists(file) && UserFiles.readOwn(file).equals(text))) {
        UserFiles.replace(file, text);
      }
    } catch (BadInputException e) {
      throw new BadInputException(
          e.getMessage()
              + " The game itself is safe. Put that right, then run: "
              + Briefing.command("status", folder),
          e);
    }
  }

  @Override
  public void close() {
    try {
      lock.close();
    } catch (IOException e) {
      throw UserFiles.failure("unlock", folder, e);
    }
  }
}
