// Runs in Godot's page just before the engine starts, and tells browser.py what happens there.
const unsent = [];
let lastSent = 0;

// The requests wait for their answers, so that the log is in order and outlasts a hang.
function tell(what, text) {
	const request = new XMLHttpRequest();
	request.open('POST', `/${what}`, false);
	request.send(String(text));
}

// A request for each line would take longer than the tests.
function sendLog() {
	lastSent = performance.now();
	if (unsent.length) {
		tell('log', unsent.splice(0).join('\n'));
	}
}

function end(code) {
	sendLog();
	tell('exit', code);
}

// Godot's last act is to free its OS object with another allocator than made it, which a debug
// template with assertions aborts on. All is cleaned up and stored by then, but the exit code is
// lost. That abort is five calls below the main loop, and one in a game's code is far deeper.
function isAbortAtExit(reason) {
	const stack = String(reason?.stack);
	const calls = stack.match(/wasm-function/g)?.length;
	return stack.includes('native code called abort()') && stack.includes('runIter') && calls === 5;
}

function crash(reason) {
	if (isAbortAtExit(reason)) {
		return end(0);
	}
	unsent.push(`ERROR: the page threw ${reason?.stack ?? reason}\n   at: the page`);
	end(1);
}

console.log = console.warn = console.error = (...words) => {
	const error = words.find((word) => word instanceof Error);
	// Godot logs a fetch that fails or is cut off, and goes on.
	if (error && !/network|fetch|input stream/i.test(error.message)) {
		return crash(error);
	}
	const line = words.join(' ');
	unsent.push(line);
	if (line.startsWith('@@file') || performance.now() > lastSent + 1000) {
		sendLog();
	}
	if (line.startsWith(window.endAt)) {
		end(0);
		for (;;); // Nothing more runs until the browser is closed.
	}
};
addEventListener('error', (event) => crash(event.error ?? event.message));
addEventListener('unhandledrejection', (event) => crash(event.reason));
GODOT_CONFIG.onExit = end;
// A page hangs if it waits for a thread beyond its pool, and a test starts eight.
GODOT_CONFIG.emscriptenPoolSize = 12;
GODOT_CONFIG.godotPoolSize = 1;
setInterval(sendLog, 1000);

if (GODOT_CONFIG.args.includes('--headless')) {
	// Godot for the web crashes on that option. Without WebGL it draws nothing all the same.
	GODOT_CONFIG.args = GODOT_CONFIG.args.filter((word) => word !== '--headless');
	GODOT_CONFIG.canvasResizePolicy = 1; // The project's own size.
	HTMLCanvasElement.prototype.getContext = () => null;
	Engine.getMissingFeatures = () => [];
	window.alert = () => {};
}
if (GODOT_CONFIG.args.includes('--fixed-fps')) {
	// As on the desktop, such frames do not wait for the screen.
	const channel = new MessageChannel();
	const waiting = [];
	channel.port1.onmessage = () => waiting.shift()(performance.now());
	window.requestAnimationFrame = (frame) => {
		waiting.push(frame);
		channel.port2.postMessage(null);
	};
}

// Godot never finishes quitting while its audio is still loading, so frames wait for that.
let audioLoading = null;
const addModule = Worklet.prototype.addModule;
Worklet.prototype.addModule = function (address) {
	const added = addModule.call(this, address);
	audioLoading = Promise.all([audioLoading, added]);
	return added;
};
const requestFrame = window.requestAnimationFrame;
window.requestAnimationFrame = (frame) => {
	Promise.resolve(audioLoading).then(() => requestFrame(frame));
};
