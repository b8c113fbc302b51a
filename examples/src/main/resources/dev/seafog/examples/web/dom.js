export const $ = (id) => document.getElementById(id);

/** Makes an element. Strings among the children become text, never markup. */
export function h(tag, { data, ...properties } = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  Object.assign(element.dataset, data);
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** Gives an element new children, leaving out any that are absent. */
export const fill = (id, ...children) => $(id).replaceChildren(...children.flat().filter(Boolean));

export const button = (label, onclick, properties = {}) =>
  h("button", { type: "button", onclick, ...properties }, label);

export const buttons = (...children) => h("div", { className: "buttons" }, ...children);

export const removal = (value, onclick) =>
  button(`${value} ×`, onclick, { className: "picked", value, ariaLabel: `Remove ${value}` });

export const small = (...children) => h("small", {}, ...children);

/** Shows rolls small, after the order that they led to. */
export const aside = (rolled) => rolled && h("span", { className: "rolled" }, ` (${rolled})`);

export const cite = (rule) => h("span", { className: "rule" }, rule);

export const reason = ({ text, rule }) => h("small", { className: "reason" }, text, " ", cite(rule));

/** Shows a counter's face in its side's colours. */
export const chip = ({ label, side }, sides) =>
  h("span", { className: `counter side-${sides.indexOf(side)}` }, label);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const turnName = (turn) => (turn === 0 ? "Set-up" : `Turn ${turn}`);
