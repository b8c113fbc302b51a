package dev.seafog.examples.web;

import dev.seafog.ai.GameJson;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.core.BadInputException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.databind.json.JsonMapper;

/** What the page can ask for. No request waits for a player, so they are taken one at a time. */
final class Api {
  /** What can be started, and what can be carried on. */
  record Choices(List<Menu.Entry> scenarios, List<Shelf.Save> saves) {}

  private final Menu menu;
  private final Shelf shelf;

  Api(Menu menu, Shelf shelf) {
    this.menu = menu;
    this.shelf = shelf;
  }

  /** Returns the reply, as JSON. */
  synchronized String respond(Request request) {
    return switch (request.route()) {
      case "GET /api/menu" -> json(new Choices(menu.entries(), shelf.saves()));
      case "POST /api/start" -> show(request, shelf.start(menu.setup(request)));
      case "GET /api/game" -> show(request, open(request));
      case "GET /api/chart" -> chart(request);
      case "GET /api/next" -> next(request);
      case "POST /api/action" -> change(request, s -> s.answer(prompt(s).id(), action(request)));
      case "POST /api/answer" ->
          change(request, s -> s.answer(prompt(s).id(), request.text("answer")));
      case "POST /api/undo" -> change(request, Session::undo);
      case "POST /api/undo-turn" -> change(request, Session::undoTurn);
      case "POST /api/redo" -> change(request, Session::redo);
      default -> throw new Refusal(404, "There is no such page.");
    };
  }

  private OpenGame open(Request request) {
    return shelf.open(request.text("game"));
  }

  private String chart(Request request) {
    return open(request).autosave().session().setup().chart().map(GameJson::write).orElse("null");
  }

  private String next(Request request) {
    Prompt prompt = prompt(open(request).at(request.text("stamp")));
    return prompt.next(action(request)).map(GameJson::write).orElse("null");
  }

  private static Prompt prompt(Session session) {
    return session.prompt().orElseThrow(() -> new BadInputException("The game is over."));
  }

  private static Action action(Request request) {
    return GameJson.readAction(request.text("action"));
  }

  private String change(Request request, Consumer<Session> change) {
    OpenGame game = open(request);
    game.change(request.text("stamp"), change);
    return json(game.screen(shelf.keep(game), request.text("overlay"), Optional.empty()));
  }

  private String show(Request request, OpenGame game) {
    return json(game.screen(shelf.keep(game), request.text("overlay"), request.number("frame")));
  }

  private static String json(Record reply) {
    return JsonMapper.shared().writeValueAsString(reply);
  }
}
