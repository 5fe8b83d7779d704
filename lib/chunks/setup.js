import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import { createInterface } from "node:readline";
import { UsageError, failureReport } from "./cli-edit-run.js";
import { Fault, excerpt, t } from "./plugin-file-cli-edit-run-connect.js";
import { PACKAGE, programsOnPath } from "./plugin-cli-edit-run-connect.js";
import { profileFolder } from "./plugin-file-cli-edit-run.js";
import { installationIn, installations } from "./plugin-edit-run.js";
import { text } from "node:stream/consumers";
import { DEFAULT_PROFILES, copyInto, isNewer, isOwnSource, ownSource, removeOtherCopies, runsFrom, setupCommand } from "./edit.js";
import { progress } from "./edit-run.js";
// src/cli/find-dsh.ts
const NPX_PACKAGES = [
	"@deepseek-ai/dsh",
	"@deepseek-ai/dsh@latest",
	"@deepseek-ai/dsh@next"
];
async function pathUnderNpx(npx, name, cwd, signal) {
	const { spawnProgram } = await import("./spawn.js");
	const child = spawnProgram(npx, [
		"--offline",
		"--no",
		`--package=${name}`,
		"--call",
		"node -p process.env.PATH"
	], {
		cwd,
		env: process.env,
		stdio: [
			"ignore",
			"pipe",
			"ignore"
		],
		signal
	});
	const [[code], output] = await Promise.all([once(child, "close"), text(child.stdout)]);
	return code === 0 ? output.trim() : "";
}
async function findDsh(cwd, signal) {
	const [[dsh], [npx]] = [programsOnPath("dsh"), programsOnPath("npx")];
	if (dsh || !npx) return dsh;
	for (const name of NPX_PACKAGES) {
		const [cached] = programsOnPath("dsh", { PATH: await pathUnderNpx(npx, name, cwd, signal) });
		if (cached) return cached;
	}
}
// src/cli/setup.ts
const PROFILE_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u;
async function addWithDsh(profile, { host, signal }, output) {
	const tryAgain = t`run ${setupCommand(host, profile)}`;
	await mkdir(host.home, { recursive: true });
	const dsh = await findDsh(host.home, signal);
	if (!dsh) {
		const fix = t`run npm install -g @deepseek-ai/dsh, then ${tryAgain}`;
		throw new Fault("command-not-found", t`dsh is not on PATH, and npx has no copy of it`, fix);
	}
	const folder = profileFolder(host.home, profile);
	await mkdir(folder, { recursive: true });
	await copyInto(folder);
	const { spawnProgram } = await import("./spawn.js");
	const child = spawnProgram(dsh, [
		"plugin",
		"--profile",
		profile,
		"add",
		ownSource()
	], {
		cwd: folder,
		env: {
			...process.env,
			DSH_HOME: host.home
		},
		stdio: [
			"ignore",
			"pipe",
			"pipe"
		],
		signal
	});
	for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", (line) => line.trim() && output.push(line));
	const [code] = await once(child, "close");
	if (code !== 0) {
		const lastLines = output.slice(-8);
		const message = t`dsh could not install the plugin in the profile ${profile}: ${excerpt(lastLines.join(" "), 1200)}`;
		throw new Fault("exited", message, t`check that pnpm is installed (npm install -g pnpm) and reaches its registry, then ${tryAgain}`);
	}
	await removeOtherCopies(folder);
}
async function setUpProfile(profile, context) {
	const said = (outcome, line) => ({
		ok: true,
		lines: [line],
		json: { outcome }
	});
	const before = await installationIn(context.host.home, profile);
	if (before && isNewer(before.version, PACKAGE.version)) return said("newer", t`The profile ${profile} keeps its version ${before.version}, which is newer than this command`);
	if (before && (isOwnSource(before.source) || runsFrom(context.host, profile))) return said("current", t`The profile ${profile} is up to date`);
	const output = [];
	const step = () => [`Installing the plugin in the profile ${profile}`, ...output.slice(-1)].join(": ");
	await progress.during(step, () => addWithDsh(profile, context, output));
	const done = t`${PACKAGE.name} ${PACKAGE.version} in the profile ${profile}`;
	return before ? said("upgraded", t`Upgraded to ${done}`) : said("installed", t`Installed ${done}`);
}
async function setup(context, names) {
	const odd = names.find((name) => !PROFILE_NAME.test(name));
	if (odd !== void 0) throw new UsageError(t`"${excerpt(odd, 40)}" is not the name of a profile`);
	const reports = new Map();
	for (const profile of names.length > 0 ? names : DEFAULT_PROFILES) {
		context.signal.throwIfAborted();
		reports.set(profile, await setUpProfile(profile, context).catch(failureReport));
	}
	const profiles = [...reports].map(([profile, { json }]) => ({
		profile,
		...json
	}));
	const changed = profiles.some((json) => "outcome" in json && ["installed", "upgraded"].includes(json.outcome));
	return {
		ok: [...reports.values()].every(({ ok }) => ok),
		lines: [...[...reports.values()].flatMap(({ lines }) => lines), ...changed ? [t`If dsh is running, restart it.`] : []],
		json: { profiles }
	};
}
async function withSetup(context, report, flags) {
	if (flags["dry-run"] || !context.host.spansProfiles) return report;
	const installed = await installations(context.host.home);
	const outdated = installed.filter(({ readsServersFile }) => !readsServersFile).map(({ profile }) => profile);
	const needed = DEFAULT_PROFILES.filter((name) => installed.length === 0 || outdated.includes(name));
	if (needed.length === 0) return report;
	const { ok, lines, json } = await setup(context, needed);
	return {
		ok: report.ok && ok,
		lines: [...report.lines, ...lines],
		json: {
			...report.json,
			setup: json
		}
	};
}
export { setup, withSetup };
