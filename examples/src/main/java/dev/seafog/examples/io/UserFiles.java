package dev.seafog.examples.io;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import dev.seafog.core.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.function.Function;

/** Reads and writes users' files. A failure is a {@link BadInputException} that names the file. */
public final class UserFiles {
  private static final int MAX_BYTES = 32_000_000;

  /** The detector's confidence for bytes with no sign of Unicode, or with one stray zero. */
  private static final int NO_EVIDENCE = 20;

  private UserFiles() {}

  /** Reads a text file in whatever encoding it was saved, and parses it. */
  public static <T> T parse(Path file, Function<String, T> parser) {
    String text = read(file);
    try {
      return parser.apply(text);
    } catch (BadInputException e) {
      throw e.in(file.toString());
    }
  }

  /**
   * Reads a text file saved as UTF-8, UTF-16 or Windows-1252. The detector is asked only which
   * Unicode it is, if any: on a small file, its guesses among the older encodings are often wrong.
   */
  public static String read(Path file) {
    byte[] bytes = bytes(file);
    String encoding =
        Arrays.stream(new CharsetDetector().setText(bytes).detectAll())
            .filter(match -> match.getConfidence() > NO_EVIDENCE)
            .map(CharsetMatch::getName)
            .filter(name -> name.startsWith("UTF-"))
            .findFirst()
            .orElse("windows-1252");
    return new String(bytes, Charset.forName(encoding));
  }

  /** Reads a file that Seafog wrote, which is UTF-8. */
  public static String readOwn(Path file) {
    return new String(bytes(file), StandardCharsets.UTF_8);
  }

  private static byte[] bytes(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BadInputException(
            file + " is larger than 32 MB, which is the most that Seafog reads.");
      }
      return bytes;
    } catch (IOException e) {
      throw failure("read", file, e);
    }
  }

  /** Writes a report or picture that the user asked for, but never over a save. */
  public static void writeOutput(Path file, String text) {
    try {
      if (Files.isRegularFile(file) && isSave(file)) {
        throw new BadInputException(file + " is a saved game. Give another file name.");
      }
      Files.writeString(file, text);
    } catch (IOException e) {
      throw failure("write", file, e);
    }
  }

  private static boolean isSave(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(40), StandardCharsets.UTF_8).contains("\"seafog\"");
    }
  }

  /** Makes a folder, if it is not there. */
  public static void createFolder(Path folder) {
    try {
      Files.createDirectories(folder.toAbsolutePath());
    } catch (IOException e) {
      throw failure("make the folder", folder, e);
    }
  }

  /** Writes a new file, whole or not at all, that only its owner can read. */
  public static void create(Path file, String text) {
    writeWhole(file, text);
  }

  /** Replaces a file, whole or not at all, with one that only its owner can read. */
  public static void replace(Path file, String text) {
    writeWhole(file, text, StandardCopyOption.ATOMIC_MOVE);
  }

  private static void writeWhole(Path file, String text, CopyOption... move) {
    try {
      Path draft =
          Files.createTempFile(file.resolveSibling("").toAbsolutePath(), ".seafog", ".tmp");
      try {
        try (FileChannel out = FileChannel.open(draft, StandardOpenOption.WRITE)) {
          ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
          while (bytes.hasRemaining()) {
            out.write(bytes);
          }
          out.force(false);
        }
        Files.move(draft, file, move);
        forceFolder(draft.resolveSibling("."));
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw failure("write", file, e);
    }
  }

  /** Makes a renaming outlast a power cut, so that files reach the disk in the order written. */
  private static void forceFolder(Path folder) {
    try (FileChannel entries = FileChannel.open(folder, StandardOpenOption.READ)) {
      entries.force(true);
    } catch (IOException unsupported) {
      // Windows cannot open a folder in this way. The file itself is written all the same.
    }
  }

  /** Returns a refusal such as "Cannot write FILE: permission is denied." */
  public static BadInputException failure(String verb, Path file, IOException e) {
    String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
    if (e instanceof NoSuchFileException) {
      reason = "there is no such file or folder";
    } else if (e instanceof AccessDeniedException) {
      reason = "permission is denied";
    } else if (e instanceof FileAlreadyExistsException) {
      reason = "it already exists";
    }
    return new BadInputException("Cannot " + verb + " " + file + ": " + reason + ".", e);
  }
}
