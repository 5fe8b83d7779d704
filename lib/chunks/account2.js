import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { sharedCredentialKey } from "./identity-provider.js";
import { OAuth } from "./oauth.js";
import { NoSignOfOAuth } from "./provider.js";
import { parseEnvelope } from "./edit.js";
import { count, forgetCatalogs } from "./plugin-run.js";
import { Fault, TextError, excerpt, joined, t } from "./plugin-file-cli-edit-run-connect.js";
import { activeServers, findActiveServer, findServer, resolveTarget, toSpec } from "./plugin-edit-run.js";
import { Network } from "./network.js";
import { readText } from "./plugin-file-edit-run.js";
import { shellCommand } from "./plugin-cli-edit-run.js";
import { credentialsFolder } from "./plugin-file-cli-edit-run.js";
import { ignore } from "./plugin-file-edit-run-connect.js";
import { statusOf, statusText } from "./plugin.js";
// src/commands/account.ts
const OUTCOME_TEXTS = {
	revoked: t`signed out, and the provider revoked the tokens`,
	"not-revoked": t`signed out here, but the provider did not confirm a revocation: remove the access in its settings`,
	"not-signed-in": t`was not signed in`
};
function logoutLine({ name, outcome, identityProvider }) {
	const line = t`${name}: ${OUTCOME_TEXTS[outcome]}`;
	if (!identityProvider) return line;
	const { issuer, servers } = identityProvider;
	return t`${line}. This was the sign-in at the identity provider ${issuer}, so it has ended for ${servers.join(", ")}, and for that provider's servers in other profiles`;
}
function signInOptions(flags) {
	return {
		browser: !flags["no-browser"],
		device: flags.device ? true : void 0
	};
}
async function asksAtStart(server, signal) {
	if (!server.snapshot.printedLink) await server.reconnect(signal);
	return server.snapshot.printedLink !== void 0;
}
async function signIn(server, context, options) {
	const { host, signal } = context;
	if (server.snapshot.spec?.command && !await asksAtStart(server, signal)) return false;
	try {
		if (await server.signIn(context, options)) return true;
	} catch (error) {
		if (!(error instanceof NoSignOfOAuth)) throw error;
		await server.connect(signal);
		const { state, fault } = server.snapshot;
		const wanted = state.tag === "connected" ? state.signInFault : fault;
		if (wanted?.remedy === "sign-in" || wanted?.cause === error.cause) throw error;
		return false;
	}
	throw new Fault("sign-in-required", t`there is nobody to ask here`, t`run ${shellCommand(host, `login ${server.name}`)}`);
}
async function login(context, name, options, beforeReport) {
	const server = findActiveServer(context.servers, name);
	const wasAsked = await signIn(server, context, options);
	await beforeReport?.(server);
	const status = statusOf(server.snapshot);
	const noNeed = server.snapshot.spec?.command ? t`asked for no sign-in when it started` : t`needs no sign-in`;
	const outcome = wasAsked ? t`Signed in to ${name}` : t`${name} ${noNeed}`;
	const summary = status.fault ? t`${name} is not connected: ${status.fault.cause}` : t`${outcome}: ${count(status.toolCount, "tool")}`;
	return {
		ok: !status.fault,
		lines: [summary, statusText(status, true)],
		json: status
	};
}
async function credentialsIn(folder) {
	const files = (await readdir(folder).catch(() => [])).filter((file) => /-[0-9a-f]{32}\.json$/.test(file));
	const read = async (path) => parseEnvelope(await readText(path) ?? "");
	return Promise.all(files.map((file) => join(folder, file)).map(async (path) => ({
		path,
		envelope: await read(path).catch(ignore)
	})));
}
async function logOutOrphan(path, { url, credentialKey }, { host, signal }) {
	const spec = toSpec({
		serverName: "orphan",
		url,
		expandTemplates: false
	});
	const target = await resolveTarget(spec, host);
	const network = new Network(target);
	const oauth = new OAuth({
		name: credentialKey,
		target,
		network,
		host
	}, ignore, path);
	try {
		await forgetCatalogs(host.home, credentialKey);
		return await oauth.logout(signal);
	} finally {
		await oauth.close();
		await network.close();
	}
}
async function refuseIfUsedElsewhere(name, host) {
	const { listOnDisk } = await import("./on-disk.js");
	const profile = (await listOnDisk({
		...host,
		spansProfiles: true
	})).find((listed) => listed.name === name && listed.source.isForeign && !listed.source.isOff && listed.spec?.disabled === false)?.origin.profile;
	if (profile === void 0) return;
	throw new TextError(t`The profile ${profile} has a server called ${name}. To sign that one out: ${shellCommand({
		home: host.home,
		profile
	}, `logout ${name}`)}`);
}
async function afterLogout({ name, snapshot }, outcome, { servers, host }) {
	const provider = snapshot.spec?.oauth.identityProvider;
	if (!provider || outcome === "not-signed-in") return {
		name,
		outcome
	};
	const sharing = servers.flatMap((server) => {
		const other = server.snapshot.spec?.oauth.identityProvider;
		return other && sharedCredentialKey(other) === sharedCredentialKey(provider) ? server.name : [];
	});
	for (const each of sharing) await forgetCatalogs(host.home, each);
	return {
		name,
		outcome,
		identityProvider: {
			issuer: excerpt(provider.issuer),
			servers: sharing
		}
	};
}
async function logout(context, name) {
	const { servers, host, signal } = context;
	const logouts = [];
	if (!activeServers(servers).some((server) => server.name === name)) {
		await refuseIfUsedElsewhere(name, host);
		for (const { path, envelope } of await credentialsIn(credentialsFolder(host.home))) if (envelope?.credentialKey === name) logouts.push({
			name,
			outcome: await logOutOrphan(path, envelope, context)
		});
	}
	if (logouts.length === 0) {
		const server = findServer(servers, name);
		logouts.push(await afterLogout(server, (await server.signOut(signal)).outcome, context));
	}
	return {
		ok: true,
		lines: logouts.map(logoutLine),
		json: { logouts }
	};
}
function ignoreBadSettings(error) {
	if (error instanceof Fault && (error.cause === "missing-secret" || error.cause === "invalid-config")) return void 0;
	throw error;
}
async function logoutAll(context) {
	const { servers, host, signal } = context;
	const logouts = [];
	const kept = [];
	const folders = new Set([credentialsFolder(host.home)]);
	for (const server of activeServers(servers)) {
		const { outcome = "not-signed-in", folder } = await server.signOut(signal).catch(ignoreBadSettings) ?? {};
		if (folder) folders.add(folder);
		if (outcome !== "not-signed-in") logouts.push(await afterLogout(server, outcome, context));
	}
	for (const { path, envelope } of (await Promise.all([...folders].map(credentialsIn))).flat()) {
		const outcome = envelope && await logOutOrphan(path, envelope, context).catch(ignore);
		signal.throwIfAborted();
		if (outcome) logouts.push({
			name: t`${envelope.credentialKey} at ${excerpt(envelope.url)}`,
			outcome
		});
		else kept.push(path);
	}
	return {
		ok: kept.length === 0,
		lines: [
			t`Signed out of ${count(logouts.length, "server")}, in every profile`,
			...logouts.map((each) => joined(["  ", logoutLine(each)])),
			...kept.map((path) => t`  ${path} cannot be read, and was kept`)
		],
		json: {
			logouts,
			kept
		}
	};
}
export { credentialsIn, login, logout, logoutAll, signInOptions };
