package dev.seafog.examples.web;

import dev.seafog.ai.play.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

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

  synchronized Record respond(Request request) {
    String stamp = request.text("stamp");
    return switch (request.route()) {
      case "GET /api/menu" -> new Choices(menu.entries(), shelf.saves());
      case "POST /api/start" -> show(request, shelf.start(menu.setup(request)), game -> {});
      case "GET /api/game" -> play(request, game -> {});
      case "POST /api/answer" -> play(request, game -> game.answer(stamp, request.text("answer")));
      case "POST /api/undo" -> play(request, game -> game.change(stamp, Session::undo));
      case "POST /api/undo-turn" -> play(request, game -> game.change(stamp, Session::undoTurn));
      default -> throw new Refusal(404, "There is no such page.");
    };
  }

  private Screen play(Request request, Consumer<OpenGame> action) {
    return show(request, shelf.open(request.text("game")), action);
  }

  private Screen show(Request request, OpenGame game, Consumer<OpenGame> action) {
    Optional<Long> frame = request.number("frame");
    action.accept(game);
    return game.screen(shelf.keep(game), request.text("overlay"), frame);
  }
}
