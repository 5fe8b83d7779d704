import { Diagnostics, Session, closeAccess, count, openAccess, ownSignInRequired } from "./plugin-run.js";
import { PRIVATE_FILE, excerpt, listOf, t, toFault } from "./plugin-file-cli-edit-run-connect.js";
import { resolveTarget } from "./plugin-edit-run.js";
import { abortable, ignore } from "./plugin-file-edit-run-connect.js";
import { planGrant } from "./direct-grant2.js";
import { discover } from "./discovery2.js";
import { requestIdJag } from "./enterprise2.js";
import { fetchChallenge } from "./fetch-challenge.js";
import { assertAudience, readAssertion } from "./workload2.js";
// src/servers/diagnose-sign-in.ts
const KEPT = {
	keyring: t`there is a sign-in, encrypted under a key in the OS keyring`,
	file: t`there is a sign-in, saved unencrypted in ${PRIVATE_FILE}`,
	memory: t`the authorization server has issued a token, which is kept in memory only`
};
function workloadCheck(context, { discovery }) {
	const check = async () => {
		const assertion = await readAssertion(context);
		assertAudience(context, discovery.server, assertion);
		const { source, subject, audiences, hasExpired } = assertion;
		const facts = [
			subject && t`for the subject ${excerpt(subject)}`,
			audiences.length > 0 && t`with the audience ${excerpt(audiences.join(", "))}`,
			hasExpired && t`which has expired`
		];
		return listOf([t`${source} holds a token`, ...facts]);
	};
	return ["assertion", check];
}
function enterpriseChecks(identity, plan, signal) {
	const provider = excerpt(identity.context.target.url);
	return [
		["provider", () => discover(identity.context, void 0, signal).then(() => t`the identity provider ${provider} was found`)],
		["identity", () => identity.required().then(() => t`you are signed in there`)],
		["policy", () => requestIdJag(identity, plan, signal).then(() => t`the identity provider allows you to use this server`)]
	];
}
async function grantSteps(context, { oauth }, challenge, signal) {
	const steps = [];
	let stage = "metadata";
	try {
		const plan = await planGrant({
			context,
			earlier: void 0,
			challenge,
			signal
		});
		const { guessed, server } = plan.discovery;
		steps.push({
			stage,
			detail: guessed ? t`it publishes none for OAuth` : t`its authorization server is ${excerpt(server.issuer)}`
		});
		const checks = oauth?.identity ? enterpriseChecks(oauth.identity, plan, signal) : [];
		if (context.target.oauth.grant === "jwt_bearer") checks.push(workloadCheck(context, plan));
		for (const [next, check] of checks) steps.push({
			stage: stage = next,
			detail: await abortable(check(), signal)
		});
	} catch (error) {
		steps.push({
			stage,
			fault: toFault(error).words
		});
	}
	return steps;
}
function tokenSteps(view, hasCredentials) {
	if (!view?.grant) return [{
		stage: "token",
		detail: hasCredentials ? t`there are credentials to send` : t`none is configured`
	}];
	const tokens = view.serverGrant?.tokens;
	const token = {
		stage: "token",
		detail: KEPT[view.store]
	};
	return tokens?.type ? [token, {
		stage: "dpop",
		detail: t`the token is bound to a key, which signs each request with ${tokens.dpopKey?.alg}`
	}] : [token];
}
async function signInSteps(spec, host, access, attempt, signal) {
	const { target, network, oauth } = access;
	const context = {
		name: spec.serverName,
		target,
		network,
		host
	};
	let challenge;
	try {
		challenge = await fetchChallenge(context, "connectTimeoutMs", spec.connectTimeoutMs, signal);
	} catch (error) {
		if (!toFault(error).details.status) return [{
			stage: "challenge",
			fault: toFault(error).words
		}];
	}
	const asksFor = challenge?.dpop?.isAlone ? t`a DPoP token` : t`credentials`;
	const detail = challenge ? t`it asks for ${asksFor}` : t`it does not ask for credentials at once`;
	const signsIn = oauth && (target.auth === "oauth" || await oauth.account() || challenge && target.keys.length === 0);
	const steps = signsIn ? await grantSteps(context, access, challenge, signal) : [];
	await attempt.catch(ignore);
	const hasCredentials = Boolean(signsIn) || target.auth === "bearer" || target.keys.length > 0;
	return [
		{
			stage: "challenge",
			detail
		},
		...steps,
		...tokenSteps(oauth?.view, hasCredentials)
	];
}
// src/servers/diagnose.ts
const STAGE_OF = {
	"invalid-config": "config",
	"command-not-found": "spawn",
	"sandbox-unavailable": "spawn",
	dns: "dns",
	refused: "connect",
	proxy: "connect",
	tls: "tls",
	"token-rejected": "token",
	"refused-by-policy": "token",
	"proof-rejected": ["token", "dpop"],
	"sign-in-required": "token",
	"sign-in-failed": "token",
	"insufficient-scope": "token",
	"auth-server-unavailable": "token",
	"store-unavailable": "token"
};
async function attempt(spec, host, access, signal) {
	let catalog;
	const diagnostics = new Diagnostics();
	const session = new Session({
		spec,
		host,
		diagnostics,
		connectTimeoutMs: spec.connectTimeoutMs,
		resolveAccess: async () => ({
			access,
			workarounds: new Set()
		}),
		onCatalog: async (listed) => void (catalog = listed),
		onRelisted: ignore,
		onLost: ignore,
		onQuestion: async () => ({ action: "cancel" })
	});
	const printedLink = new Promise((resolve) => diagnostics.signIn.onChange(() => diagnostics.signIn.link && diagnostics.signIn.isAwaited && resolve(ownSignInRequired(host, spec.serverName))));
	try {
		const fault = await Promise.race([abortable(session.ready, signal).then(ignore, toFault), printedLink]);
		return {
			negotiated: session.negotiated,
			catalog,
			fault
		};
	} finally {
		await session.close();
	}
}
function reachSteps({ target }) {
	if (target.kind === "stdio") return [{
		stage: "spawn",
		detail: t`the command starts${target.sandbox ? t` in its sandbox` : ""}`
	}];
	const url = new URL(target.url);
	return [
		{
			stage: "dns",
			detail: t`${url.hostname} was found`
		},
		{
			stage: "connect",
			detail: t`${url.host} accepts connections`
		},
		...url.protocol === "https:" ? [{
			stage: "tls",
			detail: t`its certificate is trusted`
		}] : []
	];
}
function listSummary({ tools, skipped, notes }) {
	return listOf([
		count(tools.length, "tool"),
		...skipped.length > 0 ? [t`${skipped.length} skipped`] : [],
		...notes
	]);
}
async function diagnose(spec, host, signal) {
	let access;
	try {
		access = await openAccess(spec, await resolveTarget(spec, host), host, ignore);
	} catch (error) {
		return [{
			stage: "config",
			fault: toFault(error).words
		}];
	}
	const attempting = attempt(spec, host, access, signal);
	const [{ negotiated, catalog, fault }, authorization] = await Promise.all([attempting, access.network ? signInSteps(spec, host, access, attempting, signal) : []]).finally(() => closeAccess(access));
	signal.throwIfAborted();
	const steps = [
		{
			stage: "config",
			detail: t`the settings are valid, and every name has a value`
		},
		...reachSteps(access),
		...authorization,
		{
			stage: "handshake",
			detail: t`revision ${negotiated?.protocolVersion} over ${negotiated?.transport}`
		},
		{
			stage: "list",
			detail: catalog && listSummary(catalog)
		}
	];
	if (fault && !authorization.some((step) => step.stage !== "challenge" && step.fault?.message.english === fault.message)) {
		const ofCause = steps.findLastIndex(({ stage }) => [STAGE_OF[fault.cause]].flat().includes(stage));
		const at = ofCause === -1 ? steps.length - (negotiated ? 1 : 2) : ofCause;
		steps[at] = {
			stage: steps[at].stage,
			fault: fault.words
		};
	}
	const firstFault = steps.findIndex((step) => step.fault);
	return firstFault === -1 ? steps : steps.slice(0, firstFault + 1);
}
export { diagnose };
