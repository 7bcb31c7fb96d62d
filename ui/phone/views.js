// The screens. `table` holds the host's latest `Display`, and `local` what only this page knows.

import { h, picture } from "./dom.js";
import { chip, group, piece } from "./pieces.js";

const LATEST_LINES = 3;

export function screen(table, local) {
  const { words } = table;
  if (local.link === "displaced") {
    return [door(h("h1", {}, words.displaced), command("button.primary", "resume", words.resume))];
  }
  return [
    table.door ? entrance(table, local) : game(table, local),
    h("div.toasts", { role: "status" },
      local.link === "offline" && h("p.toast.offline", {}, words.offline),
      local.toast && h("p.toast", { key: local.toast }, local.toast)),
    confirmation(words, local.asked),
  ];
}

export function pageNames(table) {
  return ["play", table.board.length && "board", "scores", "log", "rules"].filter(Boolean);
}

function door(...children) {
  return h("main.door", {}, picture("logo", "img.logo"), children);
}

function entrance({ door: { asksName, text }, words }, local) {
  if (!asksName) return door(h("p", { role: "status" }, text));
  return door(
    h("h1", {}, words.welcome),
    h("form", { "data-form": "join" },
      h("label", { for: "name" }, words.name),
      nameField("name", local.name, words),
      text && h("p.error", { role: "alert" }, text),
      h("button.primary", { value: "sit" }, words.sit),
      h("button.quiet", { value: "watch" }, words.watch)));
}

function nameField(id, value, words) {
  return h("input", {
    id, value, key: value, name: "text", required: true, maxlength: 24, "aria-label": words.name,
    autocomplete: "nickname", autocapitalize: "words", enterkeyhint: "go", spellcheck: "false",
  });
}

function game(table, local) {
  const docked = ["play", "board"].includes(local.page);
  const flags = { docked, offline: local.link !== "online" };
  return h("div.game", { flags, "data-occasion": table.dock.occasion },
    [header, call, latest, pages, dock, tabs].map((part) => part(table, local)));
}

function header({ header: { title, round, phase }, seats, words }) {
  return h("header", {},
    h("div.masthead", {}, h("h1", {}, title), h("span", {}, round), phase && h("b", {}, phase)),
    seats.length && h("ul.seats", { "aria-label": words.players }, seats.map(seat)));
}

function seat({ name, label, score, chips, note, own, moving }, index) {
  return h("li.seat", { flags: { own, moving }, "data-tone": `seat${index}` },
    h("span.spoken", {}, label),
    h("span.who", { "aria-hidden": "true" }, picture(`seats/${index}`), h("bdi", {}, name)),
    h("span.facts", { "aria-hidden": "true" },
      chip({ text: `${score}`, shape: "circle" }),
      note ? h("em", {}, note) : chips.map((one) => chip(one))));
}

function call({ call: { headline, detail, urgent, final }, longTime, words }, { secondsLeft }) {
  return h("div.call", { flags: { urgent, final }, "data-page": "play" },
    h("div", { role: "status" }, h("h2", {}, headline), detail && h("p", {}, detail)),
    secondsLeft !== null && h("span.timer", { role: "timer", "aria-label": words.timer },
      longTime || clock(secondsLeft)));
}

function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

function pages(table, local) {
  const groups = (list) => list.map((one) => group(one, table.taps));
  const contents = {
    play: () => [groups(table.main), latest(table)],
    board: () => groups(table.board),
    scores: () => [groups(table.scores), menu(table, local)],
    log: () => log(table),
    rules: () => table.rules.map(rule),
  };
  const names = pageNames(table);
  // Only the pages that a swipe can reach are drawn, and only their pictures are loaded.
  const near = (index, page) => Math.abs(index - names.indexOf(page)) <= 1;
  return h("main.pages", {}, names.map((name, index) => {
    const inert = name !== local.page;
    const distant = inert && local.swipedFrom && !near(index, local.swipedFrom);
    return h(`section.page.${name}`, { inert, flags: { distant }, "aria-label": table.words[name] },
      near(index, local.page) ? contents[name]() : []);
  }));
}

/** Under the Game page, and once more for the side column. The style sheet shows one of them. */
function latest({ log, call }) {
  return !call.final && h("ul.lines.latest", {}, log.slice(-LATEST_LINES).map(sentence));
}

function sentence({ text, seat, kind, speaker }) {
  return h(`li.${kind}`, {},
    seat >= 0 && picture(`seats/${seat}`),
    speaker && h("bdi.speaker", {}, speaker),
    h("bdi", {}, text));
}

function log({ log, words }) {
  return [
    h("div.scroller", { tabindex: "0", role: "log", "aria-label": words.log },
      h("ul.lines", {}, log.map(sentence))),
    h("form.inline", { "data-form": "say" },
      h("input", {
        id: "message", name: "text", maxlength: 500, autocomplete: "off", enterkeyhint: "send",
        placeholder: words.message, "aria-label": words.message,
      }),
      h("button", {}, words.send)),
  ];
}

function rule({ title, text, art }) {
  return h("article.rule", {}, picture(art), h("h2", {}, title), h("p", {}, text));
}

function menu({ menu: { buttons, mayRename }, me, words }, local) {
  const sound = { role: "switch", "aria-checked": `${local.sound}`, "data-command": "sound" };
  return h("div.menu", {},
    mayRename && h("form.inline", { "data-form": "rename" },
      nameField("rename", me.name, words), h("button", {}, words.rename)),
    h("button.switch", sound, words.sound),
    buttons.map((one) => button(one)));
}

function dock({ dock: { hand, preview, options, buttons }, query, taps, words }, local) {
  const option = (one) => button(one, { "aria-pressed": `${Boolean(one.selected)}` });
  return h("div.dock", { flags: { guarded: local.guarded } },
    query && h("div.query", { role: "alert", key: query.text },
      h("p", {}, query.text),
      h("ul.lines", {}, query.lines.map((line) => h("li", {}, line))),
      h("div.buttons", {}, query.buttons.map((one) => button(one)))),
    preview && h("p.preview", { role: "status" }, preview),
    options.length && h("div.options", {}, options.map(option)),
    (hand.length || buttons.length) && h("div.reach", {},
      hand.length && h("div.hand.cards", { role: "group", "aria-label": words.hand },
        hand.map((one) => piece(one, taps))),
      buttons.length && h("div.buttons", {}, buttons.map((one) => button(one)))));
}

function button({ text, action, primary, ask }, attributes = {}) {
  return h("button", {
    type: "button", flags: { primary, wordy: text.length > 22 }, disabled: !action,
    "data-action": action && JSON.stringify(action), "data-ask": ask, ...attributes,
  }, text);
}

function command(name, action, text) {
  return h(name, { type: "button", "data-command": action }, text);
}

function tabs(table, local) {
  const { words } = table;
  const news = { play: table.call.urgent && words.yourTurn, log: local.unread && words.unread };
  return h("nav", { "aria-label": words.pages }, pageNames(table).map((name) => {
    const current = name === local.page;
    return h(`button.tab.${name}`, { "data-page": name, "aria-current": current && "page" },
      words[`${name}Tab`] ?? words[name],
      !current && news[name] && h("span.dot", { role: "img", "aria-label": news[name] }));
  }));
}

function confirmation(words, asked) {
  return h("dialog", { "aria-labelledby": "asked" }, asked && [
    h("p", { id: "asked" }, asked.question),
    h("div.buttons", {},
      command("button", "cancel", words.cancel),
      button({ text: asked.text, action: asked.action, primary: true })),
  ]);
}
