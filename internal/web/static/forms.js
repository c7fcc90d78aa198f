// Sends the forms that join. They go by fetch, because with no referrer a browser sends a plain
// form with "Origin: null", which the server could not tell from another site's.

import { make } from "./dom.js";

/** @param {HTMLFormElement} form */
async function submit(form) {
	const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
	enable(false);
	try {
		const answer = await fetch(form.action, { method: "POST", body: new URLSearchParams(fields) });
		if (answer.redirected) {
			history.replaceState(null, "", answer.url + (sessionStorage.getItem("place") ?? ""));
			sessionStorage.removeItem("place");
			location.reload();
			return;
		}
		const text = await answer.text();
		const next = new DOMParser().parseFromString(text, "text/html").querySelector("main");
		if (next) document.querySelector("main")?.replaceWith(next);
		else complain(form, text);
	} catch {
		complain(form, "The server cannot be reached. Try again.");
	}
	enable(true);
	const wrong = document.querySelector("[aria-invalid]");
	if (wrong instanceof HTMLInputElement) wrong.focus();
}

/**
 * @param {HTMLFormElement} form
 * @param {string} text
 */
function complain(form, text) {
	form.querySelector(".problem")?.remove();
	form.append(Object.assign(make("p", "problem", text), { id: "problem", role: "alert" }));
}

/**
 * The buttons come disabled, so that a browser which could not play makes no player.
 * @param {boolean} on
 */
function enable(on) {
	for (const button of document.querySelectorAll("button")) button.disabled = !on;
}

/**
 * A link's code is in the fragment. Sending it only asks whose it is. On the front page
 * the fragment is a place in the game, such as a cup, to go on to after any of the forms.
 */
function takeFragment() {
	if (!location.hash) return;
	if (location.pathname.endsWith("/")) {
		sessionStorage.setItem("place", location.hash);
		return;
	}
	const field = document.querySelector("input#code");
	if (!(field instanceof HTMLInputElement && field.form)) return;
	field.value = location.hash.slice(1);
	history.replaceState(null, "", location.pathname);
	submit(field.form);
}

addEventListener("submit", (event) => {
	event.preventDefault();
	if (event.target instanceof HTMLFormElement) submit(event.target);
});
addEventListener("hashchange", () => location.reload());
enable(true);
takeFragment();
