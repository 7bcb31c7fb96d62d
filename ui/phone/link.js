// The socket to the host. It comes back by itself after a lock, a lost network or a restart.

const PING_MS = 2000;
const SILENCE_MS = 3000;
// A socket that has slept often looks open and is dead, so on waking it gets less time to answer.
const WAKING_MS = 700;
const RETRY_MS = 500;
const CONNECT_MS = 4000;
const RELOAD = 4000;
const DISPLACED = 4001;

export class Link {
  #socket = null;
  #timer = 0;
  #awaitsAnswer = false;
  // For each ping without a pong, what to do if the link ends first.
  #unanswered = [];
  #onFrame;
  #onState;

  /** `onState` is told "online", "offline", or "displaced" if another tab has taken over. */
  constructor(onFrame, onState) {
    this.#onFrame = onFrame;
    this.#onState = onState;
    this.displaced = false;
    setInterval(() => this.#awaitsAnswer || this.#ping(SILENCE_MS), PING_MS);
    document.addEventListener("visibilitychange", () => this.#wake());
    addEventListener("online", () => this.#wake());
    addEventListener("pageshow", (event) => event.persisted && this.#wake());
    this.connect();
  }

  connect() {
    this.#drop();
    this.displaced = false;
    const scheme = location.protocol.replace("http", "ws");
    const socket = new WebSocket(`${scheme}//${location.host}${location.pathname}/socket`);
    this.#socket = socket;
    this.#expectAnswer(CONNECT_MS);
    socket.onopen = () => this.#onState("online");
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#timer);
      this.#awaitsAnswer = false;
      if (data === "pong") this.#unanswered.shift();
      else this.#onFrame(JSON.parse(data));
    };
    socket.onclose = ({ code }) => this.#closed(code);
  }

  /** False if there is no link. `onLost` is called if the link ends with it perhaps under way. */
  send(action, onLost) {
    if (!this.#isOpen) return false;
    this.#socket.send(JSON.stringify(action));
    if (onLost) this.#ping(SILENCE_MS, onLost);
    return true;
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  #closed(code) {
    this.#drop();
    if (code === RELOAD) return location.reload();
    this.displaced = code === DISPLACED;
    this.#onState(this.displaced ? "displaced" : "offline");
    if (this.displaced || document.hidden) return;
    this.#timer = setTimeout(() => this.connect(), RETRY_MS);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    for (const onLost of this.#unanswered.splice(0)) onLost?.();
  }

  #wake() {
    if (document.hidden || this.displaced) return;
    if (this.#isOpen) this.#ping(WAKING_MS);
    else this.connect();
  }

  #ping(patience, onLost) {
    if (document.hidden || !this.#isOpen) return;
    this.#socket.send("ping");
    this.#unanswered.push(onLost);
    this.#expectAnswer(patience);
  }

  #expectAnswer(patience) {
    clearTimeout(this.#timer);
    this.#awaitsAnswer = true;
    this.#timer = setTimeout(() => {
      this.connect();
      this.#onState("offline");
    }, patience);
  }
}
