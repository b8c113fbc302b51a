// Shows what the game is waiting for: a sheet, dice or a question; or else how it ended.
import { controls, range } from "./controls.js";
import { $, button, buttons, capital, fill, h, small } from "./dom.js";
import { cancel } from "./orders.js";
import { act, change, give, screen } from "./server.js";
import { showSheet } from "./sheet.js";

/** Dice get a button for each face, or for each total, when there are no more than this. */
const MOST_FACES = 31;

export function showPrompt(before) {
  const { prompt, aim, turnToUndo } = screen;
  const kind = prompt?.form.kind ?? "ending";
  const typing = document.activeElement === $("line");
  const isNewSheet = before?.prompt?.turn !== prompt?.turn || before?.prompt?.question !== prompt?.question;
  $("orders").dataset.kind = kind;
  $("aim").hidden = !aim || !prompt;
  $("aim").open = turnToUndo === null;
  $("aim").classList.toggle("read", turnToUndo !== null);
  $("aim-text").textContent = aim;
  $("question").textContent = prompt?.text ?? screen.ending.result;
  $("roll").hidden = kind !== "rolls";
  $("typed").hidden = !prompt;
  $("line").value = "";
  const show = { sheet: showSheet, rolls: showDice, ending: showEnding }[kind] ?? showQuestion;
  show(prompt);
  cancel();
  if (isNewSheet || kind !== "sheet") $("panels").scrollTop = $("orders").scrollTop = 0;
  const usual = document.querySelector("#game .primary:not([hidden])") ?? $("question");
  (typing ? $("line") : usual).focus({ preventScroll: true });
}

/** Leaves the controls as they are if they would be the same: a click on one being replaced is lost. */
function keep(likeness, build) {
  if ($("prompt").firstChild?.dataset.likeness !== likeness) {
    fill("prompt", h("div", { className: "controls", data: { likeness } }, build()));
  }
}

function showQuestion({ id, question, form, usual }) {
  const steady = (value) => `${question} ${value}`;
  const answer = (value) => act(() => give([value]), steady(value));
  keep(JSON.stringify([question, form.kind === "choice" ? form : id, usual]),
    () => controls({ name: "answer", form }, answer, usual));
  $("prompt").querySelectorAll("button[value]").forEach((each) => (each.dataset.steady = steady(each.value)));
}

function showDice({ form }) {
  const [{ label, sides, count, "real-die": realDie }] = form.rolls;
  const steady = `${count}d${sides}`;
  const [mark, low, high, noun] = count > 1 ? ["=", count, count * sides, "total"] : ["", 1, realDie, "face"];
  const hasButtons = high - low < MOST_FACES;
  const face = (value) =>
    button(value, () => act(() => give([mark + value]), steady), { value, className: "die", data: { steady } });
  keep(steady, () => [hasButtons && buttons(range(low, high).map(face)), h("p", { id: "dice-hint" })]);
  $("dice-hint").textContent =
    `${hasButtons ? `Choose the ${noun}${label && ` for ${label}`}, or type` : "Type"} ${form.hint}.`;
}

function showEnding() {
  const { causes, seed } = screen.ending;
  const line = ([cause, points]) =>
    h("tr", {}, h("td", {}, capital(cause.replaceAll("-", " ") || "other")), h("td", {}, String(points)));
  const table = ([side, points]) => h("table", {}, h("caption", {}, capital(side)), Object.entries(points).map(line));
  fill("prompt", Object.entries(causes).map(table), small(`The seed was ${seed}.`));
}

function rollForMe() {
  const { rolls } = screen.prompt.form;
  return give(rolls.map(({ sides }) => 1 + Math.floor(Math.random() * sides)));
}

$("roll").onclick = () => act(rollForMe, "roll");
$("go-on").onclick = () => act(() => give([]), "go-on");
$("typed").onsubmit = (event) => {
  event.preventDefault();
  const answer = $("line").value;
  act(() => change("answer", { answer }));
};
