// The game's page: it joins the socket to the screen, the pad and the controls.

/** @import {End, Input, Update, View} from "./protocol.js" */
import * as alerts from "./alerts.js";
import * as controls from "./controls.js";
import { find } from "./dom.js";
import { Link } from "./link.js";
import * as pad from "./pad.js";
import * as screen from "./screen.js";

const { version = "", home = "", socket = "" } = document.body.dataset;
const offline = find("#offline", HTMLElement);
const ending = find("#end", HTMLDialogElement);
const dark = matchMedia("(prefers-color-scheme: dark)");

/** Tells this page from the player's other ones. It is no secret. */
const page = sessionStorage.getItem("page") ?? Math.random().toString(36).slice(2);
/** Whether the next connection is one that nobody has asked for, and so must not take the game from another page. */
let reconnecting = sessionStorage.getItem("page") !== null;
/** Where the player is: a server that has restarted no longer knows it. */
let place = sessionStorage.getItem("was") ?? "";
sessionStorage.removeItem("page");
sessionStorage.removeItem("was");

let size = screen.fit();
/** Where the link that opened the page leads, until the game has been told. */
let linked = takeLink();
/** Whether the rows on the screen are this connection's. Until then they stay, dimmed, and take no input. */
let live = false;
let trouble = "";

const link = new Link(socket, {
	opened() {
		link.send({ hello: { version, page, reconnecting, place, size, dark: dark.matches } });
		reconnecting = true;
	},
	heard,
	lost() {
		setLive(false);
		offline.textContent = `${trouble || "The connection is lost."} Reconnecting…`;
	},
});

function takeLink() {
	const named = location.hash.slice(1, 80);
	history.replaceState(history.state, "", location.pathname);
	return named;
}

/** @param {Input} input */
function send(input) {
	if (!live) return;
	alerts.noticed();
	link.send(input);
}

/** @param {boolean} now */
function setLive(now) {
	live = now;
	offline.hidden = now;
	document.body.classList.toggle("offline", !now);
}

/** @param {Update} update */
function heard(update) {
	if (update.rows && !live) {
		screen.clear();
		setLive(true);
		trouble = "";
		link.send({ size }); // it may have changed since the hello
		if (linked) link.send({ go: linked });
		linked = "";
	}
	if (update.view) showView(update.view);
	screen.draw(update.styles ?? [], update.rows ?? []);
	if (update.pad) {
		pad.show(update.pad);
		controls.guardHistory();
		if (document.activeElement === document.body) screen.element.focus();
	}
	if (update.copy) alerts.share(update.copy);
	if (update.ring) alerts.ring(update.ring);
	if (update.end) end(update.end);
}

/** @param {View} view */
function showView(view) {
	place = view.place;
	for (const [selector, text] of [
		["#title", view.title],
		["#status", view.status],
	]) {
		const element = find(selector, HTMLElement);
		if (element.textContent !== text) element.textContent = text; // or it would be read aloud again
	}
	const theme = view.dark ? "dark" : "light";
	if (document.documentElement.className !== theme) {
		document.documentElement.className = theme;
		screen.repaint();
	}
}

/** @param {End} how */
function end(how) {
	if (how.next === "retry") {
		trouble = how.text;
		link.retry();
		return;
	}
	link.close();
	setLive(false);
	offline.hidden = true;
	if (how.next === "reload") {
		sessionStorage.setItem("page", page);
		sessionStorage.setItem("was", place);
		location.hash = linked;
		location.reload();
		return;
	}
	find("#end-text", HTMLElement).textContent = how.text;
	find("#end pre", HTMLElement).textContent = how.detail ?? "";
	find("#end button", HTMLElement).textContent = how.button ?? "";
	ending.onclose = how.next === "leave" ? () => location.assign(home) : playHere;
	ending.showModal();
}

function playHere() {
	reconnecting = false;
	link.connect();
}

function resize() {
	size = screen.fit();
	if (live) link.send({ size });
}

/** A window that moves to another display keeps its size, and gets other pixels. */
function followPixelRatio() {
	const changed = () => {
		resize();
		followPixelRatio();
	};
	matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

new ResizeObserver(resize).observe(find("#window", HTMLElement));
followPixelRatio();
dark.addEventListener("change", () => live && link.send({ dark: dark.matches }));
addEventListener("visibilitychange", () => send(document.hidden ? { hidden: true } : {}));
addEventListener("hashchange", () => send({ go: takeLink() }));
pad.start(send, screen.element);
controls.start(send);
link.connect();
