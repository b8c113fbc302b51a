export const $ = (id) => document.getElementById(id);

/** Makes an element. Strings among the children become text, never markup. */
export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const button = (label, onclick, properties = {}) =>
  h("button", { type: "button", onclick, ...properties }, label);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const turnName = (turn) => (turn === 0 ? "Set-up" : `Turn ${turn}`);
