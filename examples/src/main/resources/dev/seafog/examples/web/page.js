// Shows each Screen, or the menu. The address names the game: #game=NAME, or #menu.
import { drawChart } from "./chart.js";
import { $, capital, fill, h, turnName } from "./dom.js";
import { showForces, showLog } from "./log.js";
import { showMenu } from "./menu.js";
import { relight } from "./orders.js";
import { showKey } from "./pointer.js";
import { showPrompt } from "./prompt.js";
import { act, call, change, leaveGame, load, look, onScreen, run, screen } from "./server.js";

let lastSteady;

function show(before) {
  showPage("game");
  showHeader();
  showOverlays();
  $("notice").textContent = screen.notice ?? "";
  $("replay").hidden = screen.frames < 2;
  if (screen.picture !== before?.picture) drawChart(screen, !before);
  showKey();
  showForces(screen);
  if (screen.stamp !== before?.stamp) {
    $("frame").max = screen.frames - 1;
    $("frame").value = screen.frames - 1;
    $("refusal").textContent = "";
    showPrompt(before);
  }
  // The end brings secret lines to light all through the log, so counting would mark the wrong ones.
  if (screen.ending) showLog(screen.log);
  else if (screen.stamp !== before?.stamp) showLog(screen.log, before?.log.length);
  relight();
}

function showHeader() {
  const { title, view, score, turnToUndo, canRedo } = screen;
  const turn = turnName(view.turn);
  const namesTurn = view.status.match(/^\w+ (\d+)/)?.[1] === String(view.turn);
  document.title = `${title} - Seafog`;
  $("title").textContent = title;
  $("status").textContent = namesTurn ? view.status : [turn, view.status].filter(Boolean).join(" · ");
  $("score").textContent = score;
  $("undo").disabled = $("undo-turn").disabled = turnToUndo === null;
  $("undo-turn").textContent =
    turnToUndo === null ? "Undo turn" : `Undo to start of ${turnName(turnToUndo).toLowerCase()}`;
  $("redo").disabled = !canRedo;
}

function showOverlays() {
  const chosen = $("overlay").value;
  const options = screen.overlays.map((name) => h("option", { value: name, selected: name === chosen }, capital(name)));
  fill("overlay", h("option", { value: "" }, chosen ? "No shading" : "Shading"), options);
  $("overlay").hidden = options.length === 0;
}

function showPage(name) {
  document.body.dataset.page = name;
  $("menu").hidden = name !== "menu";
  $("game").hidden = name !== "game";
  nameAddress();
}

/** Makes the address name what is shown, so that a link that failed can be followed again. */
function nameAddress() {
  history.replaceState(null, "", screen ? "#" + new URLSearchParams({ game: screen.game }) : "#menu");
}

/** Opens what an address names. With no name, it carries on the latest game. */
async function route(address) {
  let game = new URLSearchParams(address.slice(1)).get("game");
  $("notice").textContent = $("overlay").value = "";
  if (!address) game = (await call("GET", "menu")).saves[0]?.game;
  try {
    if (game) return await load("GET", "game", { game });
  } catch (error) {
    $("notice").textContent = error.message;
  }
  showMenu(await call("GET", "menu"), (form) => run(async () => screen || load("POST", "start", form)));
  leaveGame();
  document.title = "Seafog";
  showPage("menu");
}

function follow() {
  const address = location.hash;
  run(() => route(address).finally(nameAddress));
}

function stepReplay(by) {
  $("frame").stepUp(by);
  const frame = $("frame").value;
  run(() => look(frame));
}

/**
 * The second half of a double click, or a key held down, would land on the next prompt. Only a
 * steady button may be clicked again so soon.
 */
function ignoreRepeat(event) {
  const { steady } = event.target.dataset;
  const isClick = event.type === "click";
  const again = isClick
    ? event.detail > 1 && !event.target.closest("input, .step") && (!steady || steady !== lastSteady)
    : event.repeat && event.key === "Enter";
  if (again && event.target.closest("#orders, #foot, #chart, #choices, nav")) {
    event.preventDefault();
    event.stopPropagation();
  } else if (isClick) {
    lastSteady = steady;
  }
}

onScreen(show);
addEventListener("click", ignoreRepeat, true);
addEventListener("keydown", ignoreRepeat, true);
addEventListener("hashchange", follow);
$("undo").onclick = () => act(() => change("undo"), "undo");
$("undo-turn").onclick = () => act(() => change("undo-turn"));
$("redo").onclick = () => act(() => change("redo"), "redo");
$("overlay").onchange = () => run(() => look());
$("frame").oninput = () => stepReplay(0);
$("earlier").onclick = () => stepReplay(-1);
$("later").onclick = () => stepReplay(1);
follow();
