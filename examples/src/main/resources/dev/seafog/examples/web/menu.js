// The choice of a new game, or of a saved one.
import { $, capital, fill, h, small, turnName } from "./dom.js";

export function showMenu({ scenarios, saves }, start) {
  const group = (legend, atTable) =>
    h("fieldset", {}, h("legend", {}, legend), scenarios.filter((s) => s.atTable === atTable).map(card));
  $("scenarios").replaceChildren(group("Played here", false), group("Beside your boxed game", true));
  $("new-game").reset();
  $("scenarios").querySelector("input").click();
  $("new-game").onsubmit = (event) => {
    event.preventDefault();
    start(new FormData($("new-game")));
  };
  $("carry-on").hidden = saves.length === 0;
  $("saves").replaceChildren(...saves.map(save));
}

function card({ id, title, description, sides }) {
  const usual = sides.find((side) => side.playable);
  const seated = sides.filter((side) => side.playable || side.doctrines.length > 0);
  const onchange = () => fill("sides", seated.map((side) => seat(side, side === usual)));
  return h("label", { className: "card" },
    h("input", { type: "radio", name: "scenario", value: id, onchange }),
    h("span", {}, title, small(description), h("small", { className: "id" }, id)));
}

/** Asks who plays a side: the player, or a doctrine. */
function seat({ name, playable, doctrines }, isUsual) {
  const about = small();
  const select = h("select", { name: `side:${name}` },
    playable && h("option", { value: "" }, "Me"),
    doctrines.map((doctrine) => h("option", { value: doctrine.name }, `Seafog: ${doctrine.name}`)));
  select.value = isUsual ? "" : (doctrines[0]?.name ?? "");
  select.onchange = () =>
    (about.textContent = doctrines.find((doctrine) => doctrine.name === select.value)?.description ?? "");
  select.onchange();
  return h("label", { className: "seat" }, h("strong", {}, capital(name)), select, about);
}

function save({ game, written, progress }) {
  const when = new Date(written).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return h("li", {},
    h("a", { href: "#" + new URLSearchParams({ game }) }, progress?.title ?? game),
    h("p", {}, progress ? standing(progress) : "This save cannot be opened. Choose it to see why."),
    small(`${game} · ${when}`));
}

function standing({ players, turn, result }) {
  const side = players.map(capital).join(" and ") || "Played by Seafog";
  return [side, turnName(turn), result ? `Over: ${result}` : "In play"].join(" · ");
}
