// Turns a prompt's Form into controls. This serves every game: each control only builds the line
// that a player could have typed, and the server alone says whether it is legal.
import { light } from "./chart.js";
import { $, button, capital, h } from "./dom.js";

/** Numbers and places get a button each when there are no more than this. */
const MOST_BUTTONS = 21;

/** What can be clicked on the chart now, and what a click does. */
let lit = {};

export function relight(places = lit) {
  lit = places;
  light(lit);
}

export function showPrompt({ prompt, ending }, send) {
  const typing = document.activeElement.id === "line";
  relight({});
  $("question").classList.toggle("ending", !prompt);
  if (!prompt) {
    $("question").replaceChildren(ending.result, h("small", {}, `The seed was ${ending.seed}.`));
    $("prompt").replaceChildren();
    return $("question").focus({ preventScroll: true });
  }
  const { form, usual } = prompt;
  const line = h("input", { id: "line", ariaLabel: "Type an answer", maxLength: 2000 });
  const hint = form.kind === "Commands" ? "a command" : form.hint;
  Object.assign(line, { placeholder: usual || `Type ${hint}`, spellcheck: false, autocapitalize: "none" });
  const controls = { Commands: sheet, Rolls: dice }[form.kind] ?? question;
  $("question").replaceChildren(
    ...prompt.text.split("\n").map((text) => h("span", { className: /^\s/.test(text) ? "item" : "" }, text)));
  $("prompt").dataset.kind = form.kind;
  $("prompt").replaceChildren(
    ...controls(prompt, send, line),
    h("div", { className: "typed" }, line, suggestions(form, line), h("button", { id: "send" }, "Send")));
  $("prompt").onsubmit = (event) => {
    event.preventDefault();
    send(line.value);
  };
  $("orders").scrollTop = $("question").scrollTop = 0;
  const first = $("prompt").querySelector(".primary") ?? $("question");
  (typing ? line : first).focus({ preventScroll: true });
}

const row = (...children) => h("div", { className: "row" }, ...children);
const note = (text) => h("p", { className: "note" }, text);
const upTo = (min, max) => Array.from({ length: max - min + 1 }, (_, i) => String(min + i));
const plain = (id) => ({ id, label: id });

/** Returns a form's answers, if they are few enough for a button each. */
function options(form) {
  switch (form.kind) {
    case "Choice":
      return form.options;
    case "YesNo":
      return ["yes", "no"].map(plain);
    case "Count":
      return form.max - form.min < MOST_BUTTONS ? upTo(form.min, form.max).map(plain) : [];
    case "Place":
      return form.legal.length <= MOST_BUTTONS ? form.legal.map((id) => namedPlace(form, id)) : [];
    default:
      return [];
  }
}

function namedPlace(form, id) {
  const alias = Object.keys(form.aliases).find((name) => form.aliases[name] === id);
  return { id, label: alias ? `${id} ${alias}` : id };
}

/** Offers the names of legal places as the player types in a box. */
function suggestions(form, box) {
  if (form.kind !== "Place") return null;
  const id = `${box.id}-places`;
  box.setAttribute("list", id);
  return h("datalist", { id }, Object.keys(form.aliases).map((value) => h("option", { value })));
}

function question({ form, usual }, send) {
  const offered = options(form);
  const buttons = (offered.length === 0 && usual ? [plain(usual)] : offered).map(({ id, label }) =>
    button(capital(label), () => send(id), { value: id, className: id === usual ? "primary" : "" }));
  if (form.kind !== "Place") return [row(buttons)];
  relight({ places: form.legal, pick: send });
  return [note("Click a lit place on the chart."), row(buttons)];
}

function dice({ form }, send) {
  const [{ sides, realDie, count }] = form.rolls;
  const roll = () => send(form.rolls.map(() => 1 + Math.floor(Math.random() * sides)).join(" "));
  const highest = count > 1 ? count * sides : realDie; // One number for 2d6 is its total.
  const faces = highest <= 20 ? upTo(count, highest) : [];
  return [
    row(button("Roll for me", roll, { id: "roll", className: "primary" })),
    note(`Or give ${form.hint}.`),
    row(faces.map((face) => button(face, () => send(face), { value: face, className: "die" }))),
  ];
}

/** An order sheet: go on, or choose a command and then a value for each of its fields. */
function sheet({ form }, send, line) {
  const fields = h("div", { id: "fields" });
  const verbs = form.commands.map((command) => {
    const properties = { value: command.verb, title: command.help };
    return command.fields.length === 0
      ? button(command.verb, () => send(command.verb), properties)
      : button(`${command.verb}…`, (event) => choose(command, event.target), { ...properties, ariaPressed: false });
  });

  function choose(command, verb) {
    const opening = verb.ariaPressed !== "true";
    verbs.filter((v) => v.ariaPressed).forEach((v) => (v.ariaPressed = opening && v === verb));
    $("go-on").hidden = opening;
    $("send").classList.toggle("primary", opening);
    line.value = "";
    relight({});
    fields.replaceChildren(...(opening ? builder(command, send, line) : []));
    fields.querySelector("fieldset")?.focus({ preventScroll: true });
    fields.scrollIntoView({ block: "nearest" });
  }

  const goOn = button("Go on", () => send(""), { id: "go-on", className: "primary" });
  return [h("div", { className: "row", id: "verbs" }, verbs), fields, row(goOn)];
}

/** Writes a command in the line as its fields are filled, and sends it if a click completes it. */
function builder(command, send, line) {
  const pickers = command.fields.map((field, index) => picker(field, index, update));

  function update(clicked) {
    // Only the end of a line may be left off, so nothing can follow an empty optional field.
    const gap = pickers.findIndex((p) => !p.field.required && p.words().length === 0);
    pickers.forEach((p, i) => (p.element.disabled = gap >= 0 && i > gap));
    const open = pickers.filter((p) => !p.element.disabled);
    line.value = [command.verb, ...open.flatMap((p) => p.words())].join(" ");
    const unfinished = open.filter((p) => p.field.repeats || p.words().length === 0);
    const isPlace = (p) => p.field.form.kind === "Place";
    const target = unfinished.find(isPlace) ?? open.findLast(isPlace);
    const chooser = unfinished.find((p) => p.field.form.kind === "Choice");
    relight({
      places: target?.field.form.legal,
      picked: target?.words(),
      pick: target?.pick,
      units: chooser?.field.form.options.map(({ id }) => id),
      pickUnit: chooser?.pick,
    });
    if (clicked && unfinished.length === 0) send(line.value);
  }

  update(false);
  return [note(command.help), ...pickers.map((p) => p.element)];
}

/** One field: a button for each value, or else a box to type in, which the chart can fill. */
function picker(field, index, update) {
  const { form, repeats } = field;
  const quoted = (value) => (/[\s,]/.test(value) ? `"${value}"` : value);
  const offered = form.kind === "Place" ? [] : options(form);
  const buttons = offered.map(({ id, label }) =>
    button(id.length <= 3 && /\d/.test(id) && !label.includes(id) ? `${id} ${label}` : label,
      () => pick(id), { value: id, ariaPressed: false }));
  const box = h("input", { id: `field-${index}`, ariaLabel: field.name, oninput: () => update(false) });
  box.placeholder = form.kind === "Place" ? "Click the chart, or type" : capital(form.hint);
  let picked = [];

  function words() {
    if (offered.length > 0) return picked.map(quoted);
    const typed = box.value.trim();
    return repeats ? typed.split(/\s+/).filter(Boolean) : [quoted(typed)].filter(Boolean);
  }

  function pick(value) {
    const others = repeats ? picked.filter((other) => other !== value) : [];
    picked = picked.includes(value) ? others : [...others, value];
    buttons.forEach((b) => (b.ariaPressed = picked.includes(b.value)));
    box.value = repeats ? `${box.value} ${value}`.trim() : value;
    update(true);
  }

  const remark = [!field.required && "optional", repeats && "one or more"].filter(Boolean).join(", ");
  const element = h("fieldset", { name: field.name, tabIndex: -1 },
    h("legend", {}, capital(field.name), remark && h("small", {}, ` ${remark}`)),
    offered.length > 0 ? row(buttons) : [box, suggestions(form, box)]);
  return { field, element, words, pick };
}
