// Talks to the server and shows what it says. The address names the game: #game=NAME, or #menu.
import { drawChart } from "./chart.js";
import { $, capital, h, turnName } from "./dom.js";
import { showForces, showLog } from "./log.js";
import { showMenu } from "./menu.js";
import { relight, showPrompt } from "./prompt.js";

/** The latest Screen from the server. */
let screen = null;
let queue = Promise.resolve();
let waiting = 0;

async function call(method, path, fields = {}) {
  const form = new URLSearchParams(fields);
  const request =
    method === "GET" ? fetch(`api/${path}?${form}`) : fetch(`api/${path}`, { method, body: form });
  const response = await request.catch(() => {
    throw new Error("Seafog is not answering. Run seafog serve again, then try once more.");
  });
  if (!response.ok) {
    throw Object.assign(new Error(await response.text()), { status: response.status });
  }
  return response.json();
}

/** Does one thing at a time, so that replies are shown in order, and reports any failure. */
function run(task, complaint = $("notice")) {
  document.body.ariaBusy = ++waiting > 0;
  queue = queue
    .then(task)
    .catch((error) => {
      complaint.textContent = error.message;
      complaint.scrollIntoView({ block: "nearest" });
    })
    .finally(() => (document.body.ariaBusy = --waiting > 0));
}

const looking = () => ({ game: screen.game, overlay: $("overlay").value });

/** Sends an answer or an undo, stamped with the moment that the player was looking at. */
function change(path, fields) {
  const { stamp } = screen;
  run(async () => {
    if (stamp !== screen?.stamp) return; // Pressed again while the first was on its way.
    try {
      show(await call("POST", path, { ...looking(), ...fields, stamp }));
    } catch (error) {
      if (error.status === 409) show(await call("GET", "game", looking()));
      throw error;
    }
  }, $("refusal"));
}

function look(frame = "") {
  run(async () => show(await call("GET", "game", { ...looking(), frame }), frame));
}

function show(next, frame = "") {
  const before = screen?.game === next.game ? screen : null;
  screen = next;
  history.replaceState(null, "", "#" + new URLSearchParams({ game: next.game }));
  showPage("game");
  document.title = `${next.title} - Seafog`;
  $("title").textContent = next.title;
  const turn = turnName(next.view.turn);
  const { status } = next.view;
  $("status").textContent = status.startsWith(turn) ? status : [turn, status].filter(Boolean).join(" · ");
  $("score").textContent = next.score;
  $("notice").textContent = next.notice ?? "";
  $("undo").disabled = $("undo-turn").disabled = !next.canUndo;
  $("replay").hidden = next.frames < 2;
  $("frame").max = next.frames - 1;
  if (frame === "") $("frame").value = next.frames - 1;
  showOverlays(next.overlays);
  drawChart(next.chart, !before);
  showForces(next);
  if (next.stamp !== before?.stamp) {
    $("refusal").textContent = "";
    showPrompt(next, (answer) => change("answer", { answer }));
    // The end brings secret lines to light all through the log, so counting would mark the wrong ones.
    showLog(next.log, next.ending ? next.log.length : before?.log.length);
  } else if (frame !== "") {
    showLog(next.log.filter((line) => line.turn <= next.view.turn));
  }
  relight();
}

function showOverlays(names) {
  const chosen = $("overlay").value;
  const options = names.map((name) => h("option", { value: name, selected: name === chosen }, capital(name)));
  $("overlay").replaceChildren(h("option", { value: "" }, "Nothing"), ...options);
  $("shading").hidden = names.length === 0;
}

function showPage(name) {
  document.body.dataset.page = name;
  $("menu").hidden = name !== "menu";
  $("game").hidden = name !== "game";
}

/** Opens what the address names. With no name, it carries on the latest game. */
async function route() {
  let game = new URLSearchParams(location.hash.slice(1)).get("game");
  $("notice").textContent = $("overlay").value = "";
  if (!location.hash) game = (await call("GET", "menu")).saves[0]?.game;
  try {
    if (game) return show(await call("GET", "game", { game }));
  } catch (error) {
    $("notice").textContent = error.message;
  }
  screen = null;
  document.title = "Seafog";
  showMenu(await call("GET", "menu"), (form) =>
    run(async () => screen || show(await call("POST", "start", form))));
  showPage("menu");
}

function stepReplay(by) {
  $("frame").stepUp(by);
  look($("frame").value);
}

// The second half of a double click, or a key held down, would land on the next prompt.
function ignoreRepeat(event) {
  const again = event.type === "click" ? event.detail > 1 : event.repeat && event.key === "Enter";
  if (again && event.target.closest("#prompt, #chart, #undo, #undo-turn")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

addEventListener("click", ignoreRepeat, true);
addEventListener("keydown", ignoreRepeat, true);
addEventListener("hashchange", () => run(route));
$("undo").onclick = () => change("undo");
$("undo-turn").onclick = () => change("undo-turn");
$("overlay").onchange = () => look();
$("frame").oninput = () => stepReplay(0);
$("earlier").onclick = () => stepReplay(-1);
$("later").onclick = () => stepReplay(1);
run(route);
