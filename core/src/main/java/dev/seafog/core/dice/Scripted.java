package dev.seafog.core.dice;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Words;
import java.util.Arrays;
import java.util.function.ToIntFunction;

/** Faces fixed in advance, shown in turn. */
final class Scripted implements ToIntFunction<RollRequest> {
  private final int[] faces;
  private int used;

  Scripted(int[] faces) {
    this.faces = faces;
  }

  @Override
  public int applyAsInt(RollRequest request) {
    if (used == faces.length) {
      throw new BadInputException(
          "The script's %s ran out before a d%s%s."
              .formatted(
                  Words.count(faces.length, "roll"),
                  request.sides(),
                  request.label().isEmpty() ? "" : " for " + request.label()));
    }
    return faces[used++];
  }

  @Override
  public String toString() {
    return "scripted dice " + Arrays.toString(faces);
  }
}
