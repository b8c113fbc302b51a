// Shows the server's drawing of the chart, zooms and drags it, and lights places on it.
import { $ } from "./dom.js";

/** A chart opens no smaller than this, at which its counters can be read and, on a phone, tapped. */
const LEGIBLE = innerWidth < 800 ? 0.6 : 0.42;

/** So many places are lit faintly, so as not to drown the chart. */
const MANY = 100;

const frame = $("chart");
let svg = null;
let scale = 1;
let fitted = true;
let dragged = 0;
let clicks = {};

const width = () => svg.viewBox.baseVal.width;
const height = () => svg.viewBox.baseVal.height;
const fit = () => Math.min((frame.offsetWidth - 2) / width(), (frame.offsetHeight - 2) / height());
const at = (place) => [...frame.querySelectorAll("[data-place]")].filter((e) => e.dataset.place === place);

export function drawChart(drawing, isNewGame) {
  const { scrollLeft, scrollTop } = frame;
  svg = drawing && new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement;
  frame.replaceChildren(svg ?? "");
  if (isNewGame) $("game").className = !svg ? "chartless" : width() > 1.5 * height() ? "wide" : "";
  if (!svg) return;
  svg.querySelector("title").remove(); // It would pop up wherever the pointer rests.
  if (isNewGame) fitted = fit() >= LEGIBLE;
  resize(fitted ? fit() : isNewGame ? LEGIBLE : scale);
  frame.scrollTo(scrollLeft, scrollTop);
  if (isNewGame) reveal([...frame.querySelectorAll(".counters > g")]);
}

function resize(next) {
  scale = next;
  svg.setAttribute("width", Math.floor(width() * scale));
  svg.setAttribute("height", Math.floor(height() * scale));
}

/** Zooms about the middle of what is in sight. */
function zoom(factor) {
  const [x, y] = [frame.clientWidth / 2, frame.clientHeight / 2];
  const [left, top] = [(frame.scrollLeft + x) / scale, (frame.scrollTop + y) / scale];
  fitted = scale * factor <= fit();
  resize(fitted ? fit() : Math.min(3, scale * factor));
  frame.scrollTo(left * scale - x, top * scale - y);
}

/** Scrolls to the middle one of some shapes, unless most of them are in sight. */
function reveal(shapes) {
  const view = frame.getBoundingClientRect();
  const boxes = shapes.slice(0, 500).map((shape) => shape.getBoundingClientRect());
  const seen = (b) => b.left > view.left && b.right < view.right && b.top > view.top && b.bottom < view.bottom;
  if (2 * boxes.filter(seen).length >= boxes.length) return;
  const middle = boxes[boxes.length >> 1];
  frame.scrollBy(middle.x - view.x - view.width / 2, middle.y - view.y - view.height / 2);
}

/**
 * Lights some places and marks those already picked. A click on one goes to `pick`, and a click on
 * a counter whose label is among the `units` goes to `pickUnit`.
 */
export function light({ places = [], picked = [], pick, units = [], pickUnit }) {
  const legal = new Set(places);
  for (const shape of frame.querySelectorAll("[data-place]")) {
    shape.classList.toggle("lit", legal.has(shape.dataset.place));
    shape.classList.toggle("picked", picked.includes(shape.dataset.place));
    shape.classList.toggle("unit", units.includes(shape.dataset.label));
  }
  clicks = { pick, pickUnit };
  frame.classList.toggle("many", places.length >= MANY);
  if (places.length < MANY) reveal([...frame.querySelectorAll(".target.lit")]);
}

/** Makes the counters in a place stand out, and brings them into sight if asked. */
export function point(place, scroll) {
  frame.querySelectorAll(".pointed").forEach((shape) => shape.classList.remove("pointed"));
  at(place).forEach((shape) => shape.classList.add("pointed"));
  if (scroll) at(place)[0]?.scrollIntoView({ block: "center", inline: "center" });
}

frame.onpointerdown = () => (dragged = 0);
frame.onpointermove = (event) => {
  if (event.pointerType === "mouse" && event.buttons === 1) {
    dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
    frame.scrollBy(-event.movementX, -event.movementY);
  }
};
frame.onclick = (event) => {
  if (dragged > 5) return;
  const unit = event.target.closest(".unit");
  if (unit) return clicks.pickUnit(unit.dataset.label);
  // A stack spills over its neighbours, so a lit place under the pointer comes before a counter.
  const under = document.elementsFromPoint(event.clientX, event.clientY);
  const shape = under.find((e) => e.matches(".target.lit")) ?? event.target.closest(".lit");
  if (shape) clicks.pick(shape.dataset.place);
};
$("zoom-in").onclick = () => zoom(1.4);
$("zoom-out").onclick = () => zoom(1 / 1.4);
$("zoom-fit").onclick = () => zoom(0);
new ResizeObserver(() => svg && fitted && resize(fit())).observe(frame);
