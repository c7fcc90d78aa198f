// Draws the game's rows. Text is the page's own, so that it can be found, copied and read aloud.
// Blocks, borders and backgrounds go on one canvas, in whole pixels of the device, and so have no seams.

/** @import {Shape, Size, Splice, Style} from "./protocol.js" */
import { find, make } from "./dom.js";

/** @typedef {{text: string, width: number, style: Style}} Run */

const area = find("#window", HTMLElement);
const rowsElement = find("#rows", HTMLElement);
const canvas = find("#screen canvas", HTMLCanvasElement);
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
export const element = find("#screen", HTMLElement);

/** @type {Record<string, Shape>} */
const outlines = JSON.parse(find("#shapes", HTMLElement).textContent ?? "");
const shapes = new Map(Object.entries(outlines).map(([sign, s]) => [sign, { ...s, path: new Path2D(s.path) }]));

// The game's two smallest windows, and the most that it draws.
const upright = { columns: 44, rows: 24 };
const wide = { columns: 60, rows: 20 };
const largest = { columns: 250, rows: 80 };

/** @type {Style[]} */
let styles = [];
/** @type {Run[][]} */
let rows = [];
/** The default colours, by their names in a Style. */
const colours = new Map([
	["ink", ""],
	["paper", ""],
]);
/** A cell's width in pixels of the device. It is twice as high. */
let cell = 1;

/**
 * Chooses the letters' size for the window, and returns how many fit.
 * @returns {Size}
 */
export function fit() {
	const { width, height } = area.getBoundingClientRect();
	/** @param {Size} size */
	const cellFor = (size) => Math.min(width / size.columns, height / size.rows / 2);
	const comfortable = Math.max(10, cellFor({ columns: 150, rows: 40 }));
	const fitting = Math.max(cellFor(upright), cellFor(wide));
	cell = Math.max(2, Math.floor(Math.min(comfortable, fitting) * devicePixelRatio));
	const cssCell = cell / devicePixelRatio;
	/** @param {number} cells @param {number} most */
	const whole = (cells, most) => Math.max(1, Math.min(Math.floor(cells + 1e-6), most));
	const size = { columns: whole(width / cssCell, largest.columns), rows: whole(height / cssCell / 2, largest.rows) };

	canvas.width = size.columns * cell;
	canvas.height = size.rows * cell * 2;
	const family = getComputedStyle(element).fontFamily;
	pen.font = `100px ${family}`;
	const fontSize = (100 * cssCell) / pen.measureText("0").width;
	pen.font = `${fontSize}px ${family}`;
	element.style.fontSize = `${fontSize}px`;
	element.style.width = `${size.columns * cssCell}px`;
	element.style.height = `${size.rows * cssCell * 2}px`;
	element.style.setProperty("--cell", `${cssCell}px`);
	repaint();
	return size;
}

/** Forgets all rows, for a new connection. */
export function clear() {
	styles = [];
	rows = [];
	rowsElement.replaceChildren();
	canvas.width += 0; // which wipes it
	fit();
}

/** Paints every row again, as after a change of the page's colours. */
export function repaint() {
	const page = getComputedStyle(element);
	for (const name of colours.keys()) colours.set(name, page.getPropertyValue(`--${name}`));
	for (const y of rows.keys()) paint(y);
}

/**
 * @param {Style[]} newStyles
 * @param {Splice[]} splices
 */
export function draw(newStyles, splices) {
	styles.push(...newStyles);
	for (const { y, at, cut, texts = [], widths = [], styles: numbers = [] } of splices) {
		while (rows.length <= y) {
			rows.push([]);
			rowsElement.append(make("div", ""));
		}
		const runs = texts.map((text, i) => ({ text, width: widths[i], style: styles[numbers[i]] }));
		rows[y].splice(at, cut, ...runs);
		const row = rowsElement.children[y];
		for (const old of [...row.children].slice(at, at + cut)) old.remove();
		const next = row.children.item(at);
		for (const run of runs) row.insertBefore(spanOf(run), next);
		paint(y);
	}
}

/**
 * Returns the cell at a point of the window, or nothing if that is beside the game.
 * @param {{clientX: number, clientY: number}} point
 */
export function cellAt(point) {
	const box = element.getBoundingClientRect();
	const [x, y] = [point.clientX - box.left, point.clientY - box.top];
	if (x < 0 || y < 0 || x >= box.width || y >= box.height) return undefined;
	return { x: Math.floor((x * 2) / rowHeight()), y: Math.floor(y / rowHeight()) };
}

export function rowHeight() {
	return (2 * cell) / devicePixelRatio;
}

/** @param {Run} run */
function spanOf({ text, width, style }) {
	const blank = text === " " || shapes.has(text);
	const span = make("span", "", blank ? " ".repeat(width) : fitted(text, width));
	span.style.setProperty("--width", `${width}`);
	if (blank) return span;
	span.style.color = colours.has(style.ink) ? `var(--${style.ink})` : style.ink;
	if (style.bold) span.style.fontWeight = "bold";
	if (style.picture) span.ariaHidden = "true";
	return span;
}

/**
 * Squeezes text into its cells, if it is of a script that the font has no fixed width for.
 * @param {string} text
 * @param {number} width
 */
function fitted(text, width) {
	if (/^[ -ɏ]*$/.test(text)) return text;
	const inner = make("span", "", text);
	const scale = (width * rowHeight()) / 2 / pen.measureText(text).width;
	if (scale < 0.99) inner.style.transform = `scaleX(${scale})`;
	return inner;
}

/** @param {number} y */
function paint(y) {
	const top = y * cell * 2;
	pen.clearRect(0, top, canvas.width, cell * 2);
	let left = 0;
	for (const { text, width, style } of rows[y]) {
		const right = left + width * cell;
		if (style.paper !== "paper") {
			pen.fillStyle = colours.get(style.paper) ?? style.paper;
			pen.fillRect(left, top, right - left, cell * 2);
		}
		const shape = shapes.get(text);
		if (shape) {
			const step = shape.band ? right - left : cell;
			pen.fillStyle = colours.get(style.ink) ?? style.ink;
			pen.globalAlpha = shape.opacity;
			for (let x = left; x < right; x += step) {
				pen.setTransform(step / 8, 0, 0, cell / 8, x, top);
				pen.fill(shape.path);
			}
			pen.resetTransform();
			pen.globalAlpha = 1;
		}
		left = right;
	}
}
