/** @import {Input, Update} from "./protocol.js" */

// The server pings every 25 s, so a longer silence means that the connection is dead.
const silenceLimit = 60_000;
// After input there is usually a frame. If not, the page pings, and waits for the answer.
const frameLimit = 2_000;
const answerLimit = 6_000;
const longestPause = 5_000;

/** A WebSocket that notices when it is dead, and connects again by itself. */
export class Link {
	/** @type {WebSocket | undefined} */
	#socket;
	#wanted = false;
	#failures = 0;
	#timer = 0;
	#expecting = false;

	/**
	 * @param {string} path
	 * @param {{opened: () => void, heard: (update: Update) => void, lost: () => void}} on
	 */
	constructor(path, on) {
		this.url = new URL(path, location.href.replace(/^http/, "ws"));
		this.on = on;
		for (const event of ["online", "pageshow", "visibilitychange"]) addEventListener(event, () => this.#wake());
		addEventListener("pagehide", () => this.#drop());
	}

	connect() {
		this.#drop();
		this.#wanted = true;
		const socket = new WebSocket(this.url);
		this.#socket = socket;
		this.#after(2 * answerLimit, () => this.retry());
		socket.onopen = () => this.on.opened();
		socket.onclose = () => this.retry();
		socket.onmessage = (event) => {
			/** @type {Update} */
			const update = JSON.parse(event.data);
			this.#expecting = false;
			this.#after(silenceLimit, () => this.retry());
			if (!update.end) this.#failures = 0;
			if (update.ping) socket.send("{}");
			else this.on.heard(update);
		};
	}

	/** Gives the connection up, and makes a new one after a pause. The pauses are random, to spread a crowd. */
	retry() {
		this.#drop();
		this.on.lost();
		const pause = Math.min(250 * 2 ** this.#failures++, longestPause);
		this.#after(pause * (0.5 + Math.random() / 2), () => this.connect());
	}

	/** Ends the connection until the next connect. */
	close() {
		this.#wanted = false;
		this.#drop();
	}

	/**
	 * Sends a message now or never: input that is made while away would act on a screen that nobody has seen.
	 * @param {Input} input
	 */
	send(input) {
		if (this.#socket?.readyState !== WebSocket.OPEN) return;
		this.#socket.send(JSON.stringify(input));
		if (!this.#expecting) this.#after(frameLimit, () => this.#ping());
		this.#expecting = true;
	}

	#ping() {
		this.#socket?.send('{"ping":true}');
		this.#expecting = true;
		this.#after(answerLimit, () => this.retry());
	}

	/** A phone that wakes, or has changed its network, does not say that its sockets have died. */
	#wake() {
		if (!this.#wanted || document.hidden) return;
		if (!this.#socket) this.connect();
		else if (this.#socket.readyState === WebSocket.OPEN) this.#ping();
	}

	#drop() {
		clearTimeout(this.#timer);
		this.#expecting = false;
		if (!this.#socket) return;
		this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
		this.#socket.close();
		this.#socket = undefined;
	}

	/**
	 * @param {number} milliseconds
	 * @param {() => void} then
	 */
	#after(milliseconds, then) {
		clearTimeout(this.#timer);
		this.#timer = setTimeout(then, milliseconds);
	}
}
