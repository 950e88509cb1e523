"""The JavaScript that takes over how a page copies user:// to the browser's storage.

A page keeps user:// in memory. Godot stores it by making IndexedDB equal to that, so a tab deletes
or reverts whatever another tab has stored since it opened. This script stores only what its own
tab has changed, and takes in what the other tabs change.

It is a function of the folder behind user://, and runs inside the engine's own script, where `FS`
and `IDBFS` are Emscripten's. It leaves `IDBFS.relationshipMeter` for `browser_storage` to call.
"""

from typing import Final

INSTALL: Final = """(userFolder) => {
	const mount = FS.lookupPath(userFolder, {}).node.mount;
	const root = mount.mountpoint;
	const otherTabs = new BroadcastChannel(`relationship_meter:${root}`);
	const FOLDER = 'folder';

	// Emscripten's helpers report through a callback. Those used with this call it at once.
	function now(helper, ...given) {
		let result;
		helper(...given, (error, value) => {
			if (error) throw error;
			result = value;
		});
		return result;
	}

	const answer = (request) => new Promise((resolve, reject) => {
		request.onsuccess = () => resolve(request.result);
		request.onerror = () => reject(request.error);
	});

	function versionOf(path) {
		if (!FS.analyzePath(path).exists) return undefined;
		const status = FS.stat(path);
		return FS.isDir(status.mode) ? FOLDER : status.mtime.getTime();
	}

	function versionsInMemory() {
		const paths = Object.keys(now(IDBFS.getLocalSet, mount).entries);
		return new Map(paths.map((path) => [path, versionOf(path)]));
	}

	// The version of each path when this tab last stored it or read it from the storage.
	let known = versionsInMemory();

	// One step runs at a time, and one that fails does not hold up the next.
	let lastStep = Promise.resolve();
	function inTurn(step) {
		const result = lastStep.then(step);
		lastStep = result.catch(() => {});
		return result;
	}

	function openFiles(mode) {
		const name = IDBFS.DB_STORE_NAME;
		return IDBFS.dbs[root].transaction(name, mode, {durability: 'strict'}).objectStore(name);
	}

	// A stored file whose folder is missing would keep the next visit from reading anything.
	function withTheirFolders(paths) {
		const all = new Set(paths);
		for (const path of all) {
			const folder = path.slice(0, path.lastIndexOf('/'));
			if (folder !== root) all.add(folder);
		}
		return [...all];
	}

	async function removeEmptyFolders(files, folders) {
		for (const folder of folders.sort().reverse()) {
			const inside = IDBKeyRange.bound(`${folder}/`, `${folder}/\\uffff`);
			if (await answer(files.count(inside)) === 0) files.delete(folder);
		}
	}

	async function storeChanges() {
		const present = versionsInMemory();
		const changed = [...present.keys()].filter((path) => present.get(path) !== known.get(path));
		const removed = [...known.keys()].filter((path) => !present.has(path));
		if (!changed.length && !removed.length) return;
		const written = withTheirFolders(changed);
		const entries = written.map((path) => now(IDBFS.loadLocalEntry, path));
		const folders = removed.filter((path) => known.get(path) === FOLDER);
		const files = openFiles('readwrite');
		const {transaction} = files;
		await new Promise((resolve, reject) => {
			transaction.oncomplete = resolve;
			transaction.onabort = () => reject(transaction.error ?? new Error('It was cut short'));
			written.forEach((path, index) => files.put(entries[index], path));
			removed.filter((path) => !folders.includes(path)).forEach((path) => files.delete(path));
			// Once committed, it no longer needs this page, which may be about to close.
			if (folders.length) removeEmptyFolders(files, folders).catch(reject);
			else transaction.commit();
		});
		known = present;
		otherTabs.postMessage([...written, ...removed]);
	}

	async function takeIn(paths) {
		if (!IDBFS.dbs[root]) return; // The game has quit.
		const files = openFiles('readonly');
		const entries = await Promise.all(paths.sort().map((path) => answer(files.get(path))));
		const stored = new Map(paths.map((path, index) => [path, entries[index]]));
		// What this tab has changed since is newer, and will be stored in its turn.
		const untouched = paths.filter((path) => versionOf(path) === known.get(path));
		for (const path of untouched.filter((each) => stored.get(each))) {
			FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
			now(IDBFS.storeLocalEntry, path, stored.get(path));
			known.set(path, versionOf(path));
		}
		for (const path of untouched.filter((each) => !stored.get(each)).reverse()) {
			const isInUse = versionOf(path) === FOLDER && FS.readdir(path).length > 2;
			if (!isInUse && known.delete(path)) now(IDBFS.removeLocalEntry, path);
		}
	}

	// Before this script ran, the game may have written files, and so may another tab.
	async function catchUp() {
		const {entries} = await new Promise((resolve, reject) => {
			IDBFS.getRemoteSet(mount, (error, set) => (error ? reject(error) : resolve(set)));
		});
		const storedAt = (path) => entries[path]?.timestamp.getTime() ?? -Infinity;
		for (const [path, version] of known) {
			if (!entries[path] || version > storedAt(path)) known.delete(path);
		}
		const isNewer = (path) => !known.has(path) || storedAt(path) > known.get(path);
		await takeIn(Object.keys(entries).filter(isNewer));
	}

	const usualSync = IDBFS.syncfs;
	IDBFS.syncfs = (synced, isReading, done) => {
		if (synced !== mount || isReading) return usualSync(synced, isReading, done);
		return inTurn(storeChanges).then(() => done(null), done);
	};
	otherTabs.onmessage = (message) => inTurn(() => takeIn(message.data)).catch(console.error);
	inTurn(catchUp).catch(console.error);

	const outcomes = [];
	IDBFS.relationshipMeter = {
		// Stores every change under user://. The path is written even if its time has not moved.
		store(path) {
			const step = () => {
				if (versionOf(path)) known.delete(path);
				return storeChanges();
			};
			const failure = (error) => `${error.name}: ${error.message}`;
			inTurn(step).then(() => '', failure).then((outcome) => outcomes.push(outcome));
		},
		// For the oldest store() not yet asked about: '', or why it failed, or null if it goes on.
		nextOutcome: () => outcomes.shift() ?? null,
	};
	return true;
}"""
