// The log, with each order's reasons, and the list of forces.
import { point, showCounter } from "./chart.js";
import { $, aside, button, capital, chip, cite, fill, h, reason, small, turnName } from "./dom.js";

/**
 * Shows the log by turns, and marks the lines from `firstNew` on. Earlier turns are folded, and
 * are not built until they are opened, since a long game has thousands of lines.
 */
export function showLog(log, firstNew = log.length) {
  const turns = new Map();
  log.forEach((line, index) => {
    if (!turns.has(line.turn)) turns.set(line.turn, []);
    turns.get(line.turn).push({ ...line, isNew: index >= firstNew });
  });
  showNews(log.slice(firstNew));
  const recent = [...turns.keys()].slice(-3);
  $("log").replaceChildren(...[...turns].map(([turn, lines]) => section(turn, lines, recent.includes(turn))));
  const mark = $("log").querySelector(".new") ?? $("log").lastChild;
  $("log").scrollTop = mark ? mark.offsetTop - 40 : 0;
}

/** Where the log is hidden, or out of sight below the sheet, its new lines are offered on the sheet. */
function showNews(lines) {
  $("news").hidden = lines.length === 0;
  $("news-count").textContent = `What just happened (${lines.length})`;
  fill("news-lines", lines.map(entry));
}

function section(turn, lines, isRecent) {
  const list = h("ol");
  const details = h("details", { open: isRecent || lines.some((line) => line.isNew) },
    h("summary", {}, turnName(turn)), list);
  details.ontoggle = () => details.open && !list.firstChild && list.append(...lines.map(entry));
  details.ontoggle();
  return details;
}

function entry({ rule, text, rolled, reasons, isNew }) {
  return h("li", { className: isNew ? "new" : "" },
    cite(rule), text, aside(rolled), reasons.map(reason));
}

/** Lists every counter by side: the chart in words, and all that is off it. */
export function showForces({ view, sides, players }) {
  const groups = [...sides, ""].flatMap((side) => {
    const counters = view.counters.filter((counter) => counter.side === side);
    const title = (capital(side) || "Other") + (players.includes(side) ? " (you)" : "");
    return counters.length === 0 ? [] : [h("h2", {}, title), h("ul", {}, counters.map((c) => force(c, sides)))];
  });
  $("forces").replaceChildren(...groups);
  $("forces").hidden = groups.length === 0;
}

function force(counter, sides) {
  const { id, name, place, detail } = counter;
  const where = place && $("chart").firstElementChild
    ? button(place, () => showCounter(counter), { ariaLabel: `Show ${name} at ${place}` })
    : place;
  return h("li", { onmouseenter: () => point(id), onmouseleave: () => point(null) },
    chip(counter, sides), h("span", {}, name, small(detail)), where);
}
