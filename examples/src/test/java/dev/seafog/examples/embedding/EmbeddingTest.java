package dev.seafog.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.prompt.Action;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Dice;
import dev.seafog.examples.embedding.ButtonBot.Button;
import dev.seafog.examples.embedding.ButtonBot.Message;
import dev.seafog.examples.embedding.ButtonBot.Reply;
import dev.seafog.examples.tiny.Blockade;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmbeddingTest {
  private static Setup seated(String scenario, String sides) {
    Setup setup = Setup.of(Games.scenario(scenario), 1);
    for (String side : sides.split(" ", -1)) {
      setup = setup.withPlayer(side);
    }
    return setup;
  }

  @ParameterizedTest
  @CsvSource({
    "gwas/north-sea, british",
    "far-seas/allied, allied",
    "jutland/battlecruisers-1915, british german",
    "seven-seas/solitaire, allied"
  })
  void theBotPlaysAWholeGameByButtons(String scenario, String sides) {
    Dice finger = Dice.seeded(1);
    Reply reply = ButtonBot.start(seated(scenario, sides));
    Map<String, Message> screens = new TreeMap<>(reply.messages());
    while (screens.values().stream().anyMatch(screen -> !screen.buttons().isEmpty())) {
      List<String> asked =
          screens.keySet().stream().filter(side -> !screens.get(side).buttons().isEmpty()).toList();
      assertThat(asked).hasSize(1);
      List<Button> all = screens.get(asked.get(0)).buttons();
      reply =
          ButtonBot.press(
              reply.save(), asked.get(0), finger.roll(4) > 1 ? all.get(0) : finger.pick("", all));
      screens.putAll(reply.messages());
    }
    String result = Games.resume(reply.save()).result().orElseThrow().toString();
    assertThat(screens.values()).allSatisfy(screen -> assertThat(screen.lines()).endsWith(result));
  }

  /** Returns all that the Germans are sent in two hours, if the British give these actions. */
  private static List<Message> sentToTheGermans(List<Action> british) {
    Reply reply = ButtonBot.start(seated("jutland/hidden-search", "british german"));
    List<Message> sent = new ArrayList<>(List.of(reply.messages().get("german")));
    List<Action> left = new ArrayList<>(british);
    for (Session game = Games.resume(reply.save());
        game.turn() <= 2;
        game = Games.resume(reply.save())) {
      String side = game.prompt().orElseThrow().side();
      boolean orders = side.equals("british") && game.turn() == 1 && !left.isEmpty();
      Button button =
          new Button("", game.prompt().get().id(), orders ? left.remove(0) : Action.USUAL, true);
      String save = reply.save();
      assertThatThrownBy(
              () -> ButtonBot.press(save, side.equals("german") ? "british" : "german", button))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("not your turn");
      reply = ButtonBot.press(save, side, button);
      if (reply.messages().containsKey("german")) {
        sent.add(reply.messages().get("german"));
      }
    }
    assertThat(left).isEmpty();
    return sent;
  }

  @Test
  void theBotTellsAPlayerNothingOfTheOthersOrdersNorHowManyThereWere() {
    assertThat(
            sentToTheGermans(List.of(Action.of("go", "BCF", "J12"), Action.of("go", "HAR", "Y8"))))
        .hasSizeGreaterThan(2)
        .isEqualTo(sentToTheGermans(List.of()));
  }

  @Test
  void aWholeBattleIsToldInFrench() {
    for (int seed = 1; seed <= 10; seed++) {
      List<Event> events =
          Setup.of(Games.scenario("jutland/battlecruisers-1915"), seed).start().events();
      List<String> story =
          events.stream().map(event -> Conteur.tell(event.payload().orElseThrow())).toList();
      assertThat(story)
          .anyMatch(line -> line.startsWith("Tour 1 : les Britanniques"))
          .noneMatch(line -> line.contains("null"));
      assertThat(story.get(story.size() - 1)).matches("Britanniques \\d+, Allemands \\d+\\.");
    }
  }

  private static double lead(BiFunction<Session, Dice, Action> player) {
    Session game = seated("far-seas/allied", "allied").start();
    Dice dice = Dice.seeded(1);
    while (game.prompt().isPresent()) {
      game.answer(game.prompt().get().id(), player.apply(game, dice));
    }
    return game.result().orElseThrow().lead("allied");
  }

  @Test
  void lookingAheadDoesBetterThanRandomPlay() {
    assertThat(lead((game, dice) -> LookAhead.choose(game, dice, 0)))
        .isGreaterThan(lead((game, dice) -> dice.pick("", game.prompt().get().actions())));
  }

  @Test
  void theFrenchTellsWhatThePayloadSays() {
    Map<String, String> endings = new TreeMap<>();
    for (int seed = 1; seed <= 10; seed++) {
      for (Event event :
          Setup.of(Games.scenario("jutland/battlecruisers-1915"), seed).start().events()) {
        Payload payload = event.payload().orElseThrow();
        String french = Conteur.tell(payload);
        if (payload instanceof Payload.Attacked shot) {
          assertThat(french).containsPattern(" tire (au canon|à la torpille)");
          assertThat(french.endsWith(" et manque.")).isEqualTo(shot.hits() == 0);
          assertThat(french.endsWith("désemparé.")).isEqualTo(event.text().contains("crippl"));
        } else if (payload instanceof Payload.Lost loss) {
          String ending = event.text().contains("blows up") ? " explose." : " coule.";
          assertThat(french).isEqualTo(loss.unit() + ending);
          endings.put(ending, french);
        } else if (payload instanceof Payload.Scored) {
          assertThat(french).matches("Points pour les (Britanniques|Allemands) : \\d+\\.");
        }
      }
    }
    assertThat(endings).hasSize(2);
  }

  /** Against a patrol that never leaves the main channel, the north pays best of the other two. */
  @Test
  void lookingAheadFindsTheChannelThatPaysBest() {
    Commander moored =
        Commander.named("moored", "").with(Blockade.CHANNEL, (s, dice) -> Blockade.Channel.MAIN);
    Session game =
        Setup.of(new Blockade(1), 1).withDoctrine("patrol", moored).withPlayer("runner").start();
    for (int seed = 1; seed <= 5; seed++) {
      assertThat(LookAhead.choose(game, Dice.seeded(seed), 90)).isEqualTo(Action.of("north"));
    }
  }
}
