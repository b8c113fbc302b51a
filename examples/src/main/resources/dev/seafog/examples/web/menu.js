// The choice of a new game, or of a saved one.
import { $, capital, h } from "./dom.js";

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

function card(scenario) {
  const onchange = () => $("sides").replaceChildren(...scenario.sides.map(seat));
  return h("label", { className: "card" },
    h("input", { type: "radio", name: "scenario", value: scenario.id, onchange }),
    h("span", {}, scenario.title, h("small", {}, scenario.id)));
}

/** Asks who plays a side: the player, who usually takes the first, or a doctrine. */
function seat(side, index) {
  const about = h("small");
  const select = h("select", { name: `side:${side.name}` },
    h("option", { value: "" }, "Me"),
    side.doctrines.map(({ name }) => h("option", { value: name }, `Seafog: ${name}`)));
  select.selectedIndex = index === 0 || side.doctrines.length === 0 ? 0 : 1;
  select.onchange = () =>
    (about.textContent = side.doctrines[select.selectedIndex - 1]?.description ?? "");
  select.onchange();
  return h("label", { className: "seat" }, h("strong", {}, capital(side.name)), select, about);
}

function save({ game, written }) {
  const when = new Date(written).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return h("li", {},
    h("a", { href: "#" + new URLSearchParams({ game }) }, game.replace(/\.seafog\.json$/, "")),
    h("small", {}, when));
}
