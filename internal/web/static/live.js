// Keeps one of the league's pages up to date. The server sends the lines of its HTML that have changed.

/** @import {Update} from "./protocol.js" */
import { find } from "./dom.js";
import { Link } from "./link.js";

// A page that the server has turned away waits this long, so that a crowd of them costs it nothing.
const refusedPause = 30_000;

const main = find("main", HTMLElement);
const offline = find("#offline", HTMLElement);
const parser = new DOMParser();
/** @type {string[]} */
const lines = [];

const address = new URLSearchParams(location.search);
address.set("live", document.body.dataset.version ?? "");
const link = new Link(`${location.pathname}?${address}`, {
	opened() {},
	heard,
	lost: () => report("The connection is lost. Reconnecting…"),
});

/** @param {string} trouble */
function report(trouble) {
	offline.textContent = trouble;
	offline.hidden = !trouble;
}

/** @param {Update} update */
function heard({ patch, end }) {
	if (patch) {
		Object.assign(lines, patch.lines).length = patch.length;
		morph(main, parser.parseFromString(lines.join("\n"), "text/html").body); // the same template has escaped it as the page
		report("");
	} else if (end?.next === "reload") {
		link.close();
		location.reload();
	} else if (end) {
		link.close();
		report(`This page is not live just now. ${end.text}`);
		setTimeout(() => link.connect(), refusedPause * (1 + Math.random()));
	}
}

/**
 * Gives an element the children of another. It keeps those that it can, so that the focus, a selection and an animation go on.
 * @param {Element} shown
 * @param {ParentNode} wanted
 */
function morph(shown, wanted) {
	const old = [...shown.childNodes];
	const fresh = [...wanted.childNodes];
	for (const [i, node] of fresh.entries()) {
		const there = old.at(i);
		if (!there) shown.append(node);
		else if (there.isEqualNode(node)) continue;
		else if (there instanceof Element && node instanceof Element && there.tagName === node.tagName && there.id === node.id) {
			for (const name of there.getAttributeNames()) if (!node.hasAttribute(name)) there.removeAttribute(name);
			for (const { name, value } of node.attributes) there.setAttribute(name, value);
			morph(there, node);
		} else there.replaceWith(node);
	}
	for (const node of old.slice(fresh.length)) node.remove();
}

link.connect();
