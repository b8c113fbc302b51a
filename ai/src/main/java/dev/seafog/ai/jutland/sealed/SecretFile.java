package dev.seafog.ai.jutland.sealed;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.io.BaseEncoding;
import dev.seafog.ai.format.Json;
import dev.seafog.ai.format.JsonFile;
import dev.seafog.ai.format.JsonReader;
import dev.seafog.ai.jutland.Side;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import java.util.List;
import java.util.Optional;

/**
 * A side's state as it is stored, format 1.
 *
 * @param turns this side's secrets and plots, by turn from 0
 * @param messages both sides' messages in order, in Base64
 */
record SecretFile(
    String seafog,
    int format,
    Side side,
    boolean ended,
    List<Sealed> turns,
    List<String> messages,
    Optional<String> enemyOpening) {
  private static final String MARK = "sealed-search secrets";
  private static final int FORMAT = 1;
  private static final String DAMAGED = "This file of secrets is damaged.";

  static String write(PlayerEnd end) {
    List<String> all = Lists.transform(end.game().messages(), SecretFile::encode);
    Optional<String> opening = end.enemyOpening().map(SecretFile::encode);
    return Json.write(
        new SecretFile(MARK, FORMAT, end.side(), end.ended(), end.turns(), all, opening));
  }

  static PlayerEnd read(String text) {
    JsonFile document = JsonFile.parse(text);
    Require.that(
        MARK.equals(document.keys().get("seafog")),
        "This is not a sealed search's file of secrets.");
    document.checkFormat("file of secrets", FORMAT);
    SecretFile file = new JsonReader().bind(document.keys(), SecretFile.class);
    Require.that(!file.messages.isEmpty(), DAMAGED);
    Transcript game = Transcript.of(decode(file.messages.get(0)));
    for (String message : Iterables.skip(file.messages, 1)) {
      game = game.plus(decode(message));
    }
    file.checkTurns(game);
    return new PlayerEnd(
        file.side, game, file.turns, file.ended, file.enemyOpening.map(SecretFile::decode));
  }

  /** Playing on with a spoilt secret would look like cheating, so each is checked now. */
  private void checkTurns(Transcript game) {
    Require.that(!turns.isEmpty() && game.sealing(side, turns.size()).isEmpty(), DAMAGED);
    for (int turn = 0; turn < turns.size(); turn++) {
      Message sent = game.sealing(side, turn).orElseThrow(() -> new BadInputException(DAMAGED));
      Require.that(turns.get(turn).opens(sent), DAMAGED);
    }
  }

  private static String encode(Message message) {
    return BaseEncoding.base64().encode(message.bytes());
  }

  private static Message decode(String text) {
    Require.that(BaseEncoding.base64().canDecode(text), DAMAGED);
    return Message.read(BaseEncoding.base64().decode(text))
        .orElseThrow(() -> new BadInputException(DAMAGED));
  }
}
