// A hidden tab gets no frames, but its sockets go on receiving. held_client.gd calls hideUntil.
let wakeWords = null;
const heldFrames = [];

window.hideUntil = (words) => {
	wakeWords = words;
};

const requestShownFrame = window.requestAnimationFrame;
window.requestAnimationFrame = (frame) => (wakeWords ? heldFrames.push(frame) : requestShownFrame(frame));

window.WebSocket = class extends WebSocket {
	constructor(...address) {
		super(...address);
		this.addEventListener('message', (event) => {
			if (wakeWords && new TextDecoder().decode(event.data).includes(wakeWords)) {
				wakeWords = null;
				heldFrames.splice(0).forEach(requestShownFrame);
			}
		});
	}
};
