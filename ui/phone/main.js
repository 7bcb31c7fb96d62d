// Keeps what the host has sent, draws it, and sends back what the guest does.

import { patch } from "./dom.js";
import { Link } from "./link.js";
import { signalTurn, soundIsOn, toggleSound, unlockSignals } from "./signal.js";
import { recall, remember } from "./store.js";
import { pageNames, screen } from "./views.js";

// For this long after the buttons change their meaning, a tap is taken for half of a double tap.
const GUARD_MS = 350;
const TOAST_MS = 5000;
const OWN_STEP_MS = 1500;
const CONTROLS = "[data-action], [data-tap], [data-page], [data-command], [data-tell]";

const app = document.getElementById("app");
const table = { log: [] };
const local = {
  link: "offline",
  page: "play",
  swipedFrom: null,
  name: recall("guest")?.name ?? "",
  sound: soundIsOn(),
  toast: "",
  asked: null,
  guarded: false,
  unread: false,
  secondsLeft: null,
};
const timers = {};
const link = new Link(receive, (state) => {
  mayRejoin = true;
  change({ link: state });
  if (state === "online") retryPictures();
});
let mayRejoin = true;
let pressed = null;
let answered = 0;

function after(name, milliseconds, action) {
  clearTimeout(timers[name]);
  timers[name] = setTimeout(action, milliseconds);
}

function change(fields) {
  Object.assign(local, fields);
  if (!table.words) return;
  if (!table.door && !pageNames(table).includes(local.page)) local.page = "play";
  const pages = app.querySelector(".pages")?.childElementCount;
  patch(app, screen(table, local));
  if (pages !== app.querySelector(".pages")?.childElementCount) scrollToPage();
  const dialog = app.querySelector("dialog");
  if (local.asked && dialog && !dialog.open) dialog.showModal();
  if (!local.asked) dialog?.close();
}

// From the host

function receive({ log, logFrom, ...frame }) {
  const before = { ...table };
  Object.assign(table, frame);
  if (log) table.log = [...table.log.slice(0, logFrom), ...log];
  if (rejoin()) return;
  if (frame.me) {
    local.name = frame.me.name;
    remember("guest", { ...frame.me, path: location.pathname });
  }
  if (frame.seconds === null) countDown(null);
  if (Number.isInteger(frame.seconds)) countDown(Date.now() + 1000 * frame.seconds);
  if (frame.alert) refuse(frame.alert);
  if (before.me && table.me) noticeChat(before.log);
  const isNew = table.dock.occasion !== before.dock?.occasion;
  if (isNew || table.query?.text !== before.query?.text) guard();
  document.documentElement.lang = table.language;
  document.title = [table.call?.urgent && table.words.yourTurn, table.header?.title, "Turncoat"]
    .filter(Boolean).join(" · ");
  change({});
  if (isNew && table.call?.urgent) beginTurn(before);
  if (Boolean(table.call?.final) !== Boolean(before.call?.final)) scrollToTop();
}

/** A host that has restarted asks for the name again. The last picture stays meanwhile. */
function rejoin() {
  const guest = recall("guest");
  if (!table.door?.asksName || !mayRejoin || guest?.path !== location.pathname) return false;
  mayRejoin = false;
  return link.send({ type: "join", name: guest.name, sit: guest.sit });
}

/** A picture that was asked for while the link was down would otherwise stay blank. */
function retryPictures() {
  for (const image of document.images) {
    if (image.complete && !image.naturalWidth) image.setAttribute("src", image.getAttribute("src"));
  }
}

function guard() {
  Object.assign(local, { guarded: true, asked: null });
  after("guard", GUARD_MS, () => change({ guarded: false }));
}

function scrollToTop() {
  app.querySelector(".page.play")?.scrollTo(0, 0);
}

function beginTurn(before) {
  scrollToTop();
  // Someone who has just played a card and goes on needs no call.
  if (before.call && Date.now() - answered > OWN_STEP_MS) signalTurn();
}

function countDown(deadline) {
  clearTimeout(timers.clock);
  local.secondsLeft = deadline && Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  if (!local.secondsLeft) return;
  after("clock", 1000, () => {
    countDown(deadline);
    change({});
  });
}

function noticeChat(earlier) {
  const chat = (lines) => lines.filter((line) => line.kind === "chat");
  const lines = chat(table.log);
  if (local.page === "log" || lines.length <= chat(earlier).length) return;
  local.unread = true;
  toast(`${lines.at(-1).speaker}: ${lines.at(-1).text}`);
}

function refuse({ text, unsent }) {
  const field = document.getElementById("message");
  if (field && !field.value) field.value = unsent;
  toast(text);
}

function toast(text) {
  local.toast = text;
  after("toast", TOAST_MS, () => change({ toast: "" }));
}

// From the guest

const commands = {
  resume: () => link.connect(),
  cancel: () => change({ asked: null }),
  sound() {
    toggleSound();
    change({ sound: soundIsOn() });
  },
};

function activate(control) {
  const { action, ask, tap, page, command, tell } = control.dataset;
  local.toast = "";
  if (page) return turnTo(page);
  if (command) return commands[command]();
  if (tap) link.send({ type: "tap", decision: table.dock.decision, piece: tap });
  else if (tell) toast(tell);
  else if (!control.closest(".guarded")) press(JSON.parse(action), control.textContent, ask);
  change({});
}

function press(action, text, question) {
  if (question) {
    local.asked = { question, text, action };
  } else if (link.send(action, () => toast(table.words.lost))) {
    local.asked = null;
    answered = Date.now();
  }
}

function turnTo(page) {
  change({ page, swipedFrom: null, unread: local.unread && page !== "log" });
  scrollToPage();
}

function followScrolling(pages) {
  const page = pageNames(table)[Math.round(pages.scrollLeft / pages.clientWidth)];
  if (page && page !== local.page) change({ page, unread: local.unread && page !== "log" });
}

/** Null once something other than a finger moves the pages. */
function swipeFrom(page) {
  if (page !== local.swipedFrom) change({ swipedFrom: page });
}

function scrollToPage() {
  const pages = app.querySelector(".pages");
  pages?.scrollTo(pageNames(table).indexOf(local.page) * pages.clientWidth, 0);
}

function meaning(control) {
  return control && JSON.stringify([table.dock?.occasion, control.dataset.action]);
}

app.addEventListener("pointerdown", ({ target }) => (pressed = meaning(target.closest(CONTROLS))));

app.addEventListener("click", ({ target, detail }) => {
  unlockSignals();
  const control = target.closest(CONTROLS);
  // A button that has changed under the finger does nothing. A key's click has no `detail`.
  const changed = detail && pressed && control?.dataset.action && pressed !== meaning(control);
  pressed = null;
  if (control && !changed) activate(control);
});

app.addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key) || !event.target.matches(CONTROLS)) return;
  if (event.repeat || event.target.dataset.tap) event.preventDefault();
  if (!event.repeat && event.target.dataset.tap) activate(event.target);
});

app.addEventListener("submit", (event) => {
  event.preventDefault();
  const type = event.target.dataset.form;
  const field = event.target.elements.text;
  if (type === "say") {
    const text = field.value;
    const onLost = () => refuse({ text: table.words.lost, unsent: text });
    if (text.trim() && link.send({ type, text }, onLost)) field.value = "";
    return;
  }
  local.name = field.value;
  field.blur();
  const seat = type === "join" ? { sit: event.submitter?.value !== "watch" } : {};
  link.send({ type, name: field.value, ...seat });
});

// Neither of these two bubbles.
app.addEventListener("cancel", commands.cancel, true);
app.addEventListener("scroll", ({ target }) => {
  if (!target.matches(".pages")) return;
  // A swipe glides on for most of a second, and its page should take taps before that.
  if (local.swipedFrom) followScrolling(target);
  else after("scroll", 60, () => followScrolling(target));
}, true);

addEventListener("resize", scrollToPage);
// Firefox snaps to the next page when it scrolls something in a page's right half into view.
app.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".page :focus-visible")) return;
  swipeFrom(null);
  requestAnimationFrame(scrollToPage);
});
// Also, without a listener for this, Safari on iOS shows no `:active` style.
addEventListener("touchstart", () => swipeFrom(local.page), { passive: true });
addEventListener("wheel", () => swipeFrom(null), { passive: true });
