// Turns keys, clicks, swipes and the browser's Back into input for the game.

/** @import {Send, Way} from "./protocol.js" */
import { find } from "./dom.js";
import * as pad from "./pad.js";
import * as screen from "./screen.js";

const fieldKeys = ["Enter", "Escape", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "F1"];
const gameKeys = [...fieldKeys, "Tab", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "Home", "End"];
const longestPaste = 1000;
/** How many pixels a finger moves before that is a swipe. */
const swipeLength = 20;

/** @param {Send} send */
export function start(send) {
	addEventListener("keydown", (event) => {
		if (!isForTheGame(event)) return;
		event.preventDefault();
		pad.stopTyping();
		send({ key: event.key });
	});
	addEventListener("paste", (event) => {
		const text = event.clipboardData?.getData("text");
		if (text && event.target !== pad.input) send({ paste: text.slice(0, longestPaste) });
	});
	followPointer(find("#window", HTMLElement), send);
	addEventListener("popstate", goBack);
}

/** @param {KeyboardEvent} event */
function isForTheGame(event) {
	const { key, target } = event;
	const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
	if (shortcut || event.isComposing || !key || document.querySelector("dialog[open]")) return false;
	const changesSetting = (key === "ArrowLeft" || key === "ArrowRight") && pad.toward("left") !== undefined;
	if (target === pad.input) return fieldKeys.includes(key) || changesSetting;
	if (key === "Tab") return target === screen.element && !event.shiftKey;
	if (target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement) {
		if (key === "Enter" || key === " ") return false;
	}
	return gameKeys.includes(key) || /^\P{C}$/u.test(key);
}

/**
 * @param {HTMLElement} area
 * @param {Send} send
 */
function followPointer(area, send) {
	/** @type {{id: number, x: number, y: number, swiped: boolean, way?: Way} | undefined} */
	let drag;
	let wheeled = 0;
	area.addEventListener("pointerdown", (event) => {
		// The other thumb may be on the pad, so this one need not be the primary pointer.
		drag = event.button === 0 ? { id: event.pointerId, x: event.clientX, y: event.clientY, swiped: false } : undefined;
	});
	area.addEventListener("pointermove", (event) => {
		if (drag?.id !== event.pointerId) return;
		const [right, down] = [event.clientX - drag.x, event.clientY - drag.y];
		if (Math.hypot(right, down) < swipeLength) return;
		drag = { ...drag, x: event.clientX, y: event.clientY, swiped: true };
		if (event.pointerType === "mouse") return; // it is selecting text
		const upright = Math.abs(down) > Math.abs(right);
		const way = upright ? (down > 0 ? "down" : "up") : right > 0 ? "right" : "left";
		const walk = pad.toward(way);
		if (walk?.walk) {
			if (drag.way !== way) pad.perform(walk); // a finger that turns a corner walks on
			drag.way = way;
		} else if (upright && drag.way !== "left" && drag.way !== "right") {
			send({ wheel: -Math.sign(down) });
			drag.way = way;
		} else if (!drag.way) {
			const turn = pad.toward(right > 0 ? "left" : "right"); // as a page is turned
			if (turn) pad.perform(turn);
			drag.way = way;
		}
	});
	area.addEventListener("pointerup", (event) => {
		if (drag?.id !== event.pointerId) return;
		const click = !drag.swiped && screen.cellAt(event);
		drag = undefined;
		if (!click) return;
		pad.stopTyping();
		send({ click });
	});
	// Otherwise Chrome takes a swipe for a fling, and swallows the next tap to stop it.
	area.addEventListener("touchmove", (event) => event.touches.length === 1 && event.preventDefault(), { passive: false });
	area.addEventListener(
		"wheel",
		(event) => {
			if (event.ctrlKey) return; // the browser's zoom
			wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / screen.rowHeight() : event.deltaY;
			if (Math.abs(wheeled) < 1) return;
			send({ wheel: Math.sign(wheeled) });
			wheeled = 0;
		},
		{ passive: true },
	);
}

/** Keeps one more entry in the browser's history while the view has a way back, for Back to take. */
export function guardHistory() {
	if (pad.back() && history.state !== "guard") history.pushState("guard", "");
}

function goBack() {
	if (history.state === "guard" || location.hash) return; // Forward, or a link to a place in the game
	const back = pad.back();
	if (!back) {
		history.back();
		return;
	}
	if (!back.risky) pad.perform(back);
	guardHistory();
}
