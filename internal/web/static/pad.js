// Shows a view's actions as buttons. It knows kinds of action, and no game.

/** @import {Actions, Button, Field, Send, Tile, Way} from "./protocol.js" */
import { find, make, touch } from "./dom.js";

const stage = find("#stage", HTMLElement);
const row = find("#row", HTMLElement);
const bar = find("#bar", HTMLElement);
const sheet = find("#more", HTMLDialogElement);
const fieldLabel = find("#field", HTMLElement);
export const input = find("#field input", HTMLInputElement);

const arrows = { up: "▲", left: "◀\ufe0e", down: "▼", right: "▶\ufe0e" };
const widestRow = 4;
// The server has the same rule, but the network can move two taps apart.
const doubleTap = 400;

/** @type {Actions} */
let actions = {};
/** @type {Send} */
let send;
let lastTap = -doubleTap;
/** While the player types, the server's value lags behind theirs, and must not replace it. */
let typing = false;

/**
 * @param {Send} sender
 * @param {HTMLElement} game Keeps the focus, so that the keys go on working after a click.
 */
export function start(sender, game) {
	send = sender;
	for (const holder of [stage, row, bar]) holder.addEventListener("mousedown", (event) => event.preventDefault());
	sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
	sheet.addEventListener("close", () => document.activeElement !== input && game.focus());
	input.addEventListener("input", () => {
		typing = true;
		if (actions.field) send({ do: actions.field.id, text: input.value });
	});
}

/** Lets the server's next value into the field, since something other than typing may have changed it. */
export function stopTyping() {
	typing = false;
}

/** The action that esc stands for. */
export function back() {
	return buttons().find((button) => button.back);
}

/**
 * The action that a swipe stands for.
 * @param {Way} way
 */
export function walk(way) {
	return buttons().find((button) => button.walk && button.way === way);
}

function buttons() {
	return [...(actions.buttons ?? []), ...(actions.more ?? [])];
}

/** @param {{id: string, risky?: boolean}} action */
export function perform(action) {
	const now = performance.now();
	if (action.risky && now - lastTap < doubleTap) return;
	lastTap = now;
	stopTyping();
	sheet.close();
	send({ do: action.id });
}

/** @param {Actions} next */
export function show(next) {
	showField(next.field);
	actions = next;
	const { buttons = [], more = [], tiles = [] } = next;
	const walks = buttons.some((button) => button.walk);
	const large = buttons.filter((b) => !b.back && (b.hand || b.walk || b.primary));
	const rest = buttons.filter((b) => !b.back && !large.includes(b));
	const roomy = !walks && tiles.length === 0 && !buttons.some((b) => b.hand);
	const middle = rest.splice(0, roomy ? widestRow : 0);
	stage.className = walks ? "walks" : tiles.length > 0 ? "spells" : "";
	stage.replaceChildren(...tilesOf(tiles), ...large.map(buttonOf));
	row.replaceChildren(...middle.map(buttonOf));
	bar.replaceChildren(...[...buttons.filter((b) => b.back), ...rest].map(buttonOf));
	find("#more div", HTMLElement).replaceChildren(...more.map(buttonOf));
	if (more.length > 0) {
		const opener = make("button", "", make("span", "label", "More…"));
		opener.onclick = () => sheet.showModal();
		bar.append(opener);
	}
}

/** @param {Button} action */
function buttonOf(action) {
	const button = make("button", action.hand ? "throw" : (action.way ?? (action.primary ? "primary" : "")));
	if (action.hand) button.append(find(`#hand-${action.hand}`, HTMLTemplateElement).content.cloneNode(true));
	if (action.way && action.label === action.way) {
		button.append(make("span", "arrow", arrows[action.way]));
		button.ariaLabel = action.label;
	} else {
		button.append(make("span", "label", action.label));
		if (action.key) button.append(Object.assign(make("kbd", "", action.key), { ariaHidden: "true" }));
	}
	button.onclick = () => perform(action);
	if (stage.className === "walks" && (action.walk || action.primary)) {
		// Against a clock the touch itself counts. A browser also swallows a tap that comes right after a swipe.
		button.onpointerdown = (event) => event.button === 0 && perform(action);
		button.onclick = (event) => event.detail === 0 && perform(action);
	}
	return button;
}

/** @param {Tile[]} tiles */
function tilesOf(tiles) {
	if (tiles.length === 0) return [];
	const grid = make("div", "tiles");
	grid.style.setProperty("--across", `${Math.ceil(tiles.length / (tiles.length > 14 ? 3 : 2))}`);
	for (const tile of tiles) {
		const button = make("button", tile.required ? "required" : "", tile.letter.toUpperCase());
		if (tile.points) button.append(make("sub", "", `${tile.points}`));
		button.classList.toggle("used", tile.used === true);
		button.ariaPressed = `${tile.used === true}`;
		button.onclick = () => perform(tile);
		grid.append(button);
	}
	return [grid];
}

/** @param {Field | undefined} field */
function showField(field) {
	const isNew = field?.id !== actions.field?.id;
	if (!field) input.blur();
	fieldLabel.hidden = !field;
	if (!field) return;
	if (isNew || !typing) input.value = field.value;
	if (!isNew) return;
	typing = false;
	find("#field span", HTMLElement).textContent = field.label;
	input.inputMode = field.number ? "numeric" : "text";
	// A number has buttons and keys of its own, which a phone's keyboard would cover.
	if (!field.number) input.focus({ preventScroll: !touch.matches });
	if (!field.number) input.select();
}
