// What the game asks of the browser beside drawing: the bell, and sharing a result.

import { find, touch } from "./dom.js";

/** @type {AudioContext | undefined} */
let audio;
const usualTitle = document.title;

/** Takes the news out of the tab's title. */
export function noticed() {
	document.title = usualTitle;
}

/** @param {string} title */
export function ring(title) {
	document.title = title;
	if (!navigator.userActivation?.hasBeenActive) return; // the browser would refuse the rest
	navigator.vibrate?.([100, 60, 100]);
	audio ??= new AudioContext();
	audio.resume();
	const now = audio.currentTime;
	const tone = new OscillatorNode(audio, { type: "triangle", frequency: 660 });
	const volume = new GainNode(audio);
	tone.frequency.setValueAtTime(880, now + 0.1);
	volume.gain.setValueAtTime(0.2, now).exponentialRampToValueAtTime(0.001, now + 0.4);
	tone.connect(volume).connect(audio.destination);
	tone.start();
	tone.stop(now + 0.4);
}

const dialog = find("#share", HTMLDialogElement);
const box = find("#share textarea", HTMLTextAreaElement);
const button = find("#share .primary", HTMLButtonElement);
button.onclick = hand;

/**
 * Opens the phone's share sheet, or copies a text. If the browser refuses that,
 * since the tap was too long ago, the dialog stays open for another.
 * @param {string} text
 */
export function share(text) {
	box.value = text;
	button.textContent = hasSheet() ? "Share" : "Copy";
	dialog.showModal();
	hand();
}

function hasSheet() {
	return touch.matches && "share" in navigator;
}

function hand() {
	if (hasSheet()) {
		navigator.share({ text: box.value }).then(
			() => dialog.close(),
			() => {},
		);
		return;
	}
	box.select();
	if (document.execCommand("copy")) dialog.close(); // navigator.clipboard needs HTTPS
}
