// The messages of the sockets. Their Go twins are in input.go, update.go, pad.go and feed.go.

/**
 * @typedef {{columns: number, rows: number}} Size
 * @typedef {{version: string, page: string, reconnecting: boolean, place: string, size: Size, dark: boolean}} Hello
 *
 * @typedef {object} Input To the server. It has one of these, or none in answer to a ping.
 * @property {Hello} [hello]
 * @property {Size} [size]
 * @property {boolean} [dark]
 * @property {string} [key]
 * @property {string} [paste]
 * @property {{x: number, y: number}} [click]
 * @property {number} [wheel]
 * @property {string} [do] An action's ID.
 * @property {string} [text] For an action that is a field.
 * @property {string} [go] A place, such as "season" or "/cup-3".
 * @property {boolean} [hidden]
 * @property {boolean} [ping]
 *
 * @typedef {(input: Input) => void} Send
 */

/**
 * @typedef {{ink: string, paper: string, bold?: boolean, picture?: boolean}} Style A colour may be "ink" or "paper".
 * @typedef {{path: string, opacity: number, band: boolean}} Shape In a cell of 8 by 16.
 * @typedef {{y: number, at: number, cut: number, texts?: string[], widths?: number[], styles?: number[]}} Splice
 * @typedef {{title: string, status: string, dark: boolean, place: string}} View
 * @typedef {{next: "retry" | "ask" | "reload" | "leave", text: string, detail?: string, button?: string}} End
 *
 * @typedef {"up" | "left" | "down" | "right"} Way
 * @typedef {object} Button
 * @property {string} id
 * @property {string} label
 * @property {string} [key]
 * @property {boolean} [primary]
 * @property {boolean} [risky] It costs something if it was not meant.
 * @property {boolean} [danger] It gives something up for good.
 * @property {boolean} [open] Of a tab.
 * @property {boolean} [back]
 * @property {string} [hand]
 * @property {Way} [way]
 * @property {boolean} [walk]
 *
 * @typedef {{id: string, letter: string, points?: number, required?: boolean, used?: boolean}} Tile
 * @typedef {{id: string, label: string, value: string, number?: boolean}} Field
 *
 * @typedef {object} Actions
 * @property {Button[]} [buttons]
 * @property {Button[]} [more]
 * @property {Button[]} [gestures] A swipe or the browser's Back performs them.
 * @property {Button[]} [tabs]
 * @property {Tile[]} [tiles]
 * @property {Field} [field]
 * @property {boolean} [passing] An animation is under way.
 *
 * @typedef {object} Update From the server: whatever has changed.
 * @property {Style[]} [styles]
 * @property {Splice[]} [rows]
 * @property {View} [view]
 * @property {Actions} [pad]
 * @property {string} [copy]
 * @property {string} [ring]
 * @property {{length: number, lines: Record<number, string>}} [patch] To a live page, which gets no rows.
 * @property {End} [end]
 * @property {boolean} [ping]
 */

export {};
