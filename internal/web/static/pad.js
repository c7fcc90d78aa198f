// Shows a view's actions as buttons. It knows kinds of action, and no game.

/** @import {Actions, Button, Send, Tile, Way} from "./protocol.js" */
import { find, make, touch } from "./dom.js";

const element = find("#pad", HTMLElement);
const stage = find("#stage", HTMLElement);
const row = find("#row", HTMLElement);
const bar = find("#bar", HTMLElement);
const tabBar = find("#tabs", HTMLElement);
const sheet = find("#more", HTMLDialogElement);
const sheetList = find("#more div", HTMLElement);
const fieldLabel = find("#field", HTMLElement);
export const input = find("#field input", HTMLInputElement);

const arrows = { up: "▲", left: "◀\ufe0e", down: "▼", right: "▶\ufe0e" };
const widestRow = 4;
const mostAtOnce = 6;
// The server has the same rule, but the network can move two taps apart.
const doubleTap = 400;
const reactionTime = 300;
/** The query of game.css for a large pad. */
const compact = matchMedia("(pointer: coarse), (max-width: 760px)");

/** @type {Actions} */
let actions = {};
/** @type {Send} */
let send;
/** @type {Map<Element | null, {ids: string, since: number}>} What each row of buttons holds, and since when. */
const held = new Map();
let lastTap = -doubleTap;
/** While the player types, the server's value lags behind theirs, and must not replace it. */
let typing = false;

/**
 * @param {Send} sender
 * @param {HTMLElement} game Keeps the focus, so that the keys go on working after a click.
 */
export function start(sender, game) {
	send = sender;
	for (const holder of [stage, row, bar, tabBar]) holder.addEventListener("mousedown", (event) => event.preventDefault());
	compact.addEventListener("change", arrange);
	sheet.addEventListener("click", (event) => {
		// Close comes under the finger that opened the sheet.
		if (!isMeant(event, sheetList)) event.preventDefault();
		else if (event.target === sheet) sheet.close();
	});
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
 * The action of a direction, if the view has one.
 * @param {Way} way
 */
export function toward(way) {
	return buttons().find((button) => button.way === way);
}

function buttons() {
	return [...(actions.buttons ?? []), ...(actions.more ?? []), ...(actions.gestures ?? [])];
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
	element.classList.toggle("passing", next.passing === true);
	if (next.passing) return;
	showField(next);
	actions = next;
	arrange();
}

/** Puts what the view is for on the stage, the way back in the bar, and the rest wherever there is room. */
function arrange() {
	const { buttons = [], more = [], gestures = [], tiles = [], tabs = [] } = actions;
	const walks = buttons.some((b) => b.walk);
	const large = buttons.filter((b) => b.hand || b.walk || b.primary);
	const rest = buttons.filter((b) => !b.back && !large.includes(b));
	const crowded = walks || tiles.length > 0 || tabs.length > 0 || buttons.some((b) => b.hand);
	const arrowRoom = rest.some((b) => b.label === b.way) ? 1 : 0; // arrows are narrow, and stay together
	const middle = rest.splice(0, crowded ? 0 : widestRow + arrowRoom);
	const overflow = tabs.length > 0 && compact.matches ? rest.splice(widestRow + arrowRoom - 1) : [];
	const hidden = [...overflow, ...more, ...(compact.matches ? [] : gestures)];
	const last = hidden.length === 1 && buttons.length < mostAtOnce ? hidden.splice(0) : [];

	stage.className = walks ? "walks" : tiles.length > 0 ? "spells" : "";
	fill(stage, large, buttonOf);
	stage.prepend(...tilesOf(tiles));
	fill(row, middle, buttonOf);
	fill(bar, [...buttons.filter((b) => b.back && !b.primary), ...rest, ...last], buttonOf);
	fill(tabBar, tabs, tabOf);
	fill(sheetList, hidden, buttonOf);
	if (hidden.length > 0) {
		const opener = make("button", "", make("span", "label", "More…"));
		opener.onclick = (event) => isMeant(event, bar) && openSheet();
		bar.append(opener);
	}
}

/**
 * @param {HTMLElement} holder
 * @param {Button[]} list
 * @param {(action: Button) => HTMLElement} draw
 */
function fill(holder, list, draw) {
	const ids = list.map(({ id }) => id).join("\n");
	if (held.get(holder)?.ids !== ids) held.set(holder, { ids, since: performance.now() });
	holder.replaceChildren(...list.map(draw));
}

function openSheet() {
	const shown = held.get(sheetList);
	if (shown) shown.since = performance.now();
	sheet.showModal();
}

/**
 * A tap on a button that has only just come, or moved, was meant for the one that stood there before.
 * @param {MouseEvent} event
 * @param {Element | null} holder
 */
function isMeant(event, holder) {
	return event.detail === 0 || performance.now() - (held.get(holder)?.since ?? 0) > reactionTime;
}

/**
 * Lets the touch itself count, where speed matters. A browser makes no click of two thumbs at once.
 * @param {HTMLButtonElement} button
 * @param {{id: string}} action
 */
function onTouch(button, action) {
	button.onpointerdown = (event) => event.button === 0 && perform(action);
	button.onclick = (event) => event.detail === 0 && perform(action);
}

/** @param {Button} action */
function buttonOf(action) {
	const button = make("button", action.hand ? "throw" : (action.way ?? (action.primary ? "primary" : "")));
	button.classList.toggle("back", action.back === true);
	button.classList.toggle("danger", action.danger === true);
	if (action.hand) button.append(find(`#hand-${action.hand}`, HTMLTemplateElement).content.cloneNode(true));
	if (action.way && action.label === action.way) {
		button.append(make("span", "arrow", arrows[action.way]));
		button.ariaLabel = action.label;
	} else {
		button.append(make("span", "label", action.label));
		if (action.key) button.append(Object.assign(make("kbd", "", action.key), { ariaHidden: "true" }));
	}
	button.onclick = (event) => (action.hand || isMeant(event, button.parentElement)) && perform(action);
	if (stage.className === "walks" && (action.walk || action.primary)) onTouch(button, action);
	return button;
}

/** @param {Button} tab */
function tabOf(tab) {
	const button = make("button", "", make("span", "label", tab.label));
	button.ariaCurrent = `${tab.open === true}`;
	button.onclick = (event) => isMeant(event, tabBar) && perform(tab);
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
		onTouch(button, tile);
		grid.append(button);
	}
	return [grid];
}

/** @param {Actions} next */
function showField({ field, buttons = [] }) {
	const isNew = field?.id !== actions.field?.id;
	if (!field) input.blur();
	fieldLabel.hidden = !field;
	if (!field) return;
	if (isNew || !typing) input.value = field.value;
	if (!isNew) return;
	typing = false;
	find("#field span", HTMLElement).textContent = field.label;
	input.inputMode = field.number ? "numeric" : "text";
	// A number, or a setting with arrows, has buttons of its own, which a phone's keyboard would cover.
	if (field.number || (touch.matches && buttons.some((button) => button.way))) return;
	input.focus({ preventScroll: !touch.matches });
	input.select();
}
