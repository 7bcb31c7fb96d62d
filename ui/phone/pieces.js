// Draws the shapes of `presentation/sketch.py`.

import { h, picture } from "./dom.js";

/** `taps` has the state of each piece that can be tapped now. */
export function group({ layout, pieces, title, note, columns }, taps) {
  const choosing = pieces.some((one) => taps[one.tap]);
  return h(`section.group.${layout}`, {},
    title && h("h2", { key: title }, title),
    h("div.pieces", { flags: { choosing }, style: { "--columns": columns } },
      pieces.map((one) => piece(one, taps))),
    note && h("p.note", {}, note));
}

export function piece(data, taps) {
  const { title, label, icon, art, badge, rows = [], foot, flag, tone, cell, tap } = data;
  const state = taps[tap];
  const [column, row, span] = cell ?? [];
  const attributes = {
    key: `${title} ${cell} ${cell ? tone : ""}`,
    flags: { marked: data.marked, faded: data.faded, untitled: !title, [state]: state },
    style: { "grid-area": cell && `${row} / ${column} / span ${span} / span ${span}` },
    "aria-label": label,
    "data-tone": tone,
    // One element for both, so that a piece is not made anew when its turn comes.
    ...(state
      ? { role: "button", tabindex: "0", "aria-pressed": `${state === "picked"}`, "data-tap": tap }
      : { role: "img", "data-tell": data.whyNot || label }),
  };
  return h("div.piece", attributes,
    picture(art, "img.art"),
    h("div.head", {},
      picture(icon, "img.icon"),
      title && h("span.title", { flags: { long: title.length > 8 } }, title),
      badge && chip(badge, "badge")),
    rows.length && h("div.rows", {}, rows.map(line)),
    flag && h("div.flag", { key: flag, flags: { long: flag.length > 8 } }, flag),
    foot && h("div.foot", {}, foot));
}

function line({ start, end = [] }) {
  return h("div.row", {},
    h("span.start", {}, start.map((one) => chip(one))),
    end.length && h("span.end", {}, end.map((one) => chip(one))));
}

export function chip({ text, art, shape = "plain", marked, caption }, role = "") {
  const flags = { marked, long: text?.length > 1, [role]: role };
  return h(`span.chip.${shape}`, { key: `${art} ${text}`, flags },
    caption && h("small", {}, caption), picture(art), text && h("span", {}, text));
}
