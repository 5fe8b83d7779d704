import { stat } from "node:fs/promises";
import { distance } from "fastest-levenshtein";
import { Fault, WINDOWS, excerpt, stringOr, t } from "./plugin-file-cli-edit-run-connect.js";
import { dotEnvPath } from "./plugin-edit-run.js";
import { VARIABLE_NAME, readText } from "./plugin-file-edit-run.js";
import { dshCredentialsPath, parseDshCredentials } from "./plugin-edit.js";
import { configLocation, describeLocation, hasPackage, isBuiltIn, isDisabled, isOurs, listOnDisk, managedServers, otherProfiles, readProfile, serverNameIn } from "./edit-run.js";
import { shellCommand } from "./plugin-cli-edit-run.js";
import { PACKAGE } from "./plugin-cli-edit-run-connect.js";
import { count } from "./plugin-run.js";
import { ignore } from "./plugin-file-edit-run-connect.js";
// src/commands/profile-checks.ts
function checkNotBlank({ file }) {
	if (file.text === void 0 || file.patches.range) return [];
	return [new Fault("invalid-config", t`${file.path} holds no list, so dsh will not start`, t`add a line with only [] on it`)];
}
function ignoredRows({ unmatched }) {
	return unmatched.filter((row) => isOurs(row) || isBuiltIn(row) || serverNameIn(row) !== void 0);
}
function checkPlacement(profile) {
	return ignoredRows(profile).map((row) => new Fault("invalid-config", t`dsh ignores the row at ${describeLocation(row)}`, t`indent it under a line "- insert:"`));
}
function checkSpelling({ rows }) {
	const isNear = (name) => name !== PACKAGE.name && distance(name, PACKAGE.name) <= 2;
	return rows.filter(({ fields }) => isNear(stringOr(fields.name, ""))).map((row) => new Fault("invalid-config", t`the row at ${describeLocation(row)} misspells its package, so dsh cannot load it`, t`write name: ${PACKAGE.name}`));
}
async function checkDshCredentials({ home }) {
	const path = dshCredentialsPath(home);
	const text = await readText(path).catch(ignore);
	if (text === void 0) return [];
	const refused = (problem, fix) => [new Fault("invalid-config", t`${path} ${problem}, so dsh refuses it`, fix)];
	if (!WINDOWS && (await stat(path)).mode & 63) return refused(t`can be read by other users`, t`give it the mode 600, with chmod`);
	const file = await parseDshCredentials(text);
	const isValid = ([name, value]) => VARIABLE_NAME.test(name) && !!stringOr(value, "");
	if (!file || !Object.entries(file.values).every(isValid)) {
		const fix = t`write each secret as NAME: "value", indented under "refs:" if the file has a line "version: 1"`;
		return refused(t`is not a YAML map of names to strings`, fix);
	}
	return file.ignoredNames.map((name) => new Fault("invalid-config", t`dsh does not read ${excerpt(name, 60)} in ${path}, because it is not under "refs:"`, t`move that line under a line "refs:", and indent it by two spaces`));
}
async function checkDotEnv({ home, cwd }) {
	const faults = [];
	for (const path of new Set([home, cwd].map(dotEnvPath))) if ((await readText(path).catch(ignore))?.includes("\0")) faults.push(new Fault("invalid-config", t`${path} is not UTF-8, so its variables are not read`, t`save it as UTF-8`));
	return faults;
}
function checkInstalled({ name, folder, rows }, host) {
	const row = rows.find((candidate) => candidate.fields.name === PACKAGE.name && !isDisabled(candidate));
	if (!row || hasPackage(folder)) return [];
	const message = t`the profile ${name} has the row at ${describeLocation(row)} but not the package ${PACKAGE.name}, so dsh cannot load it`;
	return [new Fault("invalid-config", message, t`run ${shellCommand({
		...host,
		spansProfiles: true
	}, `setup ${name}`)}, or remove the row`)];
}
async function checkDuplicates(profile, host) {
	const running = (await listOnDisk(host)).filter(({ standing, origin, source }) => standing === "runs" && origin.kind !== "project" && !source.isForeign);
	const ours = new Set(running.map(({ name }) => name));
	const conflict = (owner, name, row, fix) => new Fault("name-conflict", t`${owner} also serves ${name}, in the row at ${describeLocation(row)}`, t`${fix}; ${shellCommand(host, "migrate")} moves any others over`);
	return [...profile.rows.filter((row) => isBuiltIn(row) && !isDisabled(row) && ours.has(serverNameIn(row))).map((row) => conflict(t`the built-in bridge`, serverNameIn(row), row, t`remove that row`)), ...managedServers(profile).filter(({ name, enabled }) => enabled && ours.has(name)).map(({ name, row, hasOwnRow }) => conflict(t`dsh's MCP manager`, name, configLocation(row), hasOwnRow ? t`remove that row` : t`remove ${name} from its servers`))];
}
async function checkProfile(host) {
	try {
		const profile = await readProfile(host.home, host.profile);
		const others = await otherProfiles(host.home, profile.name);
		return [
			...checkNotBlank(profile),
			...checkPlacement(profile),
			...checkSpelling(profile),
			...await checkDshCredentials(host),
			...await checkDotEnv(host),
			...[profile, ...others].flatMap((each) => checkInstalled(each, host)),
			...await checkDuplicates(profile, host)
		];
	} catch (error) {
		if (error instanceof Fault) return [error];
		throw error;
	}
}
function listHints(profile, host, shown) {
	const builtIn = profile.rows.filter(isBuiltIn).length;
	const managed = managedServers(profile).length;
	const ignored = ignoredRows(profile).length;
	return [
		builtIn > 0 && t`Not shown: ${count(builtIn, "row")} of the built-in bridge. To move them over: ${shellCommand(host, "migrate")}`,
		managed > 0 && t`Not shown: ${count(managed, "server")} of dsh's MCP manager. To move them over: ${shellCommand(host, "migrate")}`,
		ignored > 0 && t`Not shown: ${count(ignored, "row")} that dsh ignores. To see why: ${shellCommand(host, "doctor")}`,
		builtIn + managed + ignored + shown === 0 && t`To add one: ${shellCommand(host, "add NAME URL")}`
	].filter((line) => line !== false);
}
export { checkProfile, listHints };
