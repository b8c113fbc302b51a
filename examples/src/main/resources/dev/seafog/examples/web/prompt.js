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

function showQuestion({ form, usual }) {
  fill("prompt", controls({ name: "answer", form }, (value) => act(() => give([value])), usual));
}

/** The buttons stay while the die is the same, since a tap on one that is replaced would be lost. */
function showDice({ form }) {
  const [{ sides, count, "real-die": realDie }] = form.rolls;
  const steady = `${count}d${sides}`;
  const mark = count > 1 ? "=" : "";
  const faces = count > 1 ? range(count, count * sides) : range(1, realDie);
  const face = (value) =>
    button(value, () => act(() => give([mark + value]), steady), { value, className: "die", data: { steady } });
  if ($("prompt").querySelector(".die")?.dataset.steady !== steady) {
    fill("prompt", faces.length <= MOST_FACES && buttons(faces.map(face)), h("small", { id: "dice-hint" }));
  }
  const { label } = form.rolls[0];
  const asked = count > 1 ? "the total" : "the face that you threw";
  $("dice-hint").textContent =
    faces.length <= MOST_FACES
      ? `Choose ${asked}${label && ` for ${label}`}, or type ${form.hint}.`
      : `Type ${form.hint}.`;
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
