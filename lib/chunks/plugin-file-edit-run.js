import { randomBytes, randomUUID } from "node:crypto";
import { rmSync, statSync, unwatchFile, watchFile } from "node:fs";
import { mkdir, open, readFile, readdir, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { Fault, WINDOWS, codeOf, outOfResources } from "./plugin-file-cli-edit-run-connect.js";
import { ignore, onProcessEnd, sleep } from "./plugin-file-edit-run-connect.js";
// src/platform/files/busy-files.ts
const MAX_WAIT_MS = 5e3;
const POLL_MS = 20;
async function retryWhileBusy(operation) {
	const deadline = performance.now() + MAX_WAIT_MS;
	for (;;) {
		try {
			return await operation();
		} catch (error) {
			if (!(WINDOWS && /^(EPERM|EBUSY|EACCES)$/.test(codeOf(error) ?? "")) || performance.now() > deadline) throw error;
		}
		await sleep(POLL_MS * (.5 + Math.random()));
	}
}
// src/platform/files/files.ts
const WATCH_INTERVAL_MS = 500;
const OWNER_ONLY = 384;
const DRAFT_SUFFIX = /^(\.\d{17}\.bak)?\.[\da-f]{8}\.tmp$/;
const lastWrites = new Map();
const prunedFolders = new Set();
async function makePrivateFolder(path) {
	await mkdir(path, {
		recursive: true,
		mode: 448
	});
}
function ignoreMissing(error) {
	if (codeOf(error) !== "ENOENT") throw error;
}
async function followLinks(path) {
	const real = await realpath(path).catch(ignoreMissing);
	if (real) return real;
	const target = await readlink(path).catch(ignoreMissing);
	return target ? followLinks(resolve(await realpath(dirname(path)), target)) : path;
}
async function withDraft(path, content, { mode, fsync = true }, use) {
	const old = await stat(path).catch(ignoreMissing);
	const permissions = mode ?? old?.mode;
	const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`;
	const file = await open(draft, "wx", permissions);
	const discard = () => {
		try {
			rmSync(draft, { force: true });
		} catch {}
	};
	const cancelCleanup = onProcessEnd(discard);
	try {
		try {
			await file.writeFile(content);
			if (old) await file.chown(old.uid, old.gid).catch(ignore);
			if (permissions !== void 0) await file.chmod(permissions).catch(ignore);
			if (fsync) await file.sync();
		} finally {
			await file.close();
		}
		await use?.(draft);
	} finally {
		cancelCleanup();
		discard();
	}
}
function writeWhole(path, content, options = {}) {
	const write = async () => {
		const real = await followLinks(path);
		await makePrivateFolder(dirname(real));
		await withDraft(real, content, options, async (draft) => {
			await options.beforeReplace?.();
			await retryWhileBusy(() => rename(draft, real));
		});
	};
	const written = (lastWrites.get(path) ?? Promise.resolve()).then(write, write).finally(() => {
		if (lastWrites.get(path) === written) lastWrites.delete(path);
	});
	lastWrites.set(path, written);
	return written;
}
function writePrivate(path, text, options) {
	return writeWhole(path, text, {
		...options,
		mode: OWNER_ONLY
	});
}
function throwUnwritable(path, error) {
	if (!codeOf(error)) throw error;
	throw outOfResources(`${path} was not changed`, error) ?? new Fault("invalid-config", `${path} cannot be written (${codeOf(error)})`, "make it and its folder writable");
}
async function assertRoomFor(path, growth) {
	const real = await followLinks(path);
	await makePrivateFolder(dirname(real));
	const size = (await stat(real).catch(ignoreMissing))?.size ?? 0;
	await withDraft(real, randomBytes(size + growth), {
		mode: OWNER_ONLY,
		fsync: false
	});
}
async function readText(path) {
	const bytes = await retryWhileBusy(() => readFile(path)).catch(ignoreMissing);
	return bytes && new TextDecoder().decode(bytes);
}
async function removeDrafts(realPath) {
	const [folder, name] = [dirname(realPath), basename(realPath)];
	for (const entry of await readdir(folder).catch(() => [])) if (entry.startsWith(name) && DRAFT_SUFFIX.test(entry.slice(name.length))) await rm(join(folder, entry), { force: true }).catch(ignore);
}
async function removeFile(path) {
	const real = await followLinks(path);
	await retryWhileBusy(() => rm(real, { force: true }));
	await removeDrafts(real);
}
async function pruneFolderOnce(folder, keptMs) {
	if (prunedFolders.has(folder)) return;
	prunedFolders.add(folder);
	for (const path of (await readdir(folder)).map((name) => join(folder, name))) if (Date.now() - (await stat(path)).mtimeMs > keptMs) await retryWhileBusy(() => rm(path, { force: true }));
}
async function pruneCopies(path, suffix, newest) {
	const [folder, name] = [dirname(path), basename(path)];
	const older = (await readdir(folder)).filter((entry) => entry.startsWith(name) && suffix.test(entry.slice(name.length)) && entry !== basename(newest)).sort();
	for (const entry of older.slice(1, -3)) await rm(join(folder, entry), { force: true });
}
async function backUp(path) {
	const copy = `${path}.${new Date().toISOString().replace(/\D/g, "")}.bak`;
	await writeWhole(copy, await readFile(path), { mode: OWNER_ONLY });
	await pruneCopies(path, /^\.\d{17}\.bak$/, copy).catch(ignore);
	return copy;
}
function stampOf(path) {
	try {
		const stats = statSync(path, {
			bigint: true,
			throwIfNoEntry: false
		});
		return `${stats?.ino} ${stats?.ctimeNs} ${stats?.size}`;
	} catch {
		return "unreadable";
	}
}
function watch(path, onChange) {
	const listener = (now, before) => {
		if (now.ino !== 0 || before.ino !== 0) onChange();
	};
	watchFile(path, {
		interval: WATCH_INTERVAL_MS,
		persistent: false
	}, listener).setMaxListeners(0);
	return () => unwatchFile(path, listener);
}
export { assertRoomFor, backUp, followLinks, ignoreMissing, makePrivateFolder, pruneFolderOnce, readText, removeDrafts, removeFile, retryWhileBusy, stampOf, throwUnwritable, watch, writePrivate, writeWhole };
