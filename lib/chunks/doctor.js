import { cacheNotes } from "./edit.js";
import { excerpt, faultText, listOf, t } from "./plugin-file-cli-edit-run-connect.js";
import { copiesSetAside, findServer, toSpec, writtenSecrets } from "./plugin-edit-run.js";
import { shellCommand } from "./plugin-cli-edit-run.js";
import { credentialsFolder, dataPath, resolvePath } from "./plugin-file-cli-edit-run.js";
import { count, runningServer } from "./plugin-run.js";
import { refuseBareAddress } from "./cli-edit-run.js";
import { checkProfile } from "./profile-checks2.js";
// src/commands/doctor.ts
async function diagnoseUrl(url, { host, signal }) {
	const spec = toSpec({
		serverName: "NAME",
		url,
		expandTemplates: false
	});
	const server = runningServer(spec, [], {
		host,
		retriesInBackground: false
	});
	const steps = await server.diagnose(signal).finally(() => server.dispose());
	const { fault } = steps.at(-1);
	if (fault?.cause === "sign-in-required") fault.fix = t`add it, then sign in: ${shellCommand(host, "add NAME URL")}`;
	return {
		name: excerpt(writtenSecrets(spec).maskFault(url)),
		steps
	};
}
async function diagnoseServer(server, { host, signal }) {
	const steps = await server.diagnose(signal);
	if (server.snapshot.active && server.snapshot.fault && !steps.some(({ fault }) => fault)) await server.connect(signal);
	const { dataNotes, spec } = server.snapshot;
	return {
		name: server.name,
		steps,
		notes: [...dataNotes?.() ?? [], ...cacheNotes(host.home, spec)]
	};
}
function userDataFolders({ host: { home }, servers }) {
	const stores = servers.flatMap(({ snapshot }) => snapshot.spec?.oauth.storePath ?? []);
	return [...[
		dataPath(home),
		dataPath(home, "approvals"),
		credentialsFolder(home)
	], ...stores.map((path) => resolvePath(home, path))];
}
async function doctor(context, subject) {
	refuseBareAddress(subject ?? "");
	const isUrl = subject !== void 0 && subject.includes("://");
	const setup = isUrl ? [] : await checkProfile(context.host);
	const lost = setup.length > 0 && !context.servers.some(({ name }) => name === subject);
	const chosen = subject === void 0 ? context.servers : isUrl || lost ? [] : [findServer(context.servers, subject)];
	const servers = await Promise.all(isUrl ? [diagnoseUrl(subject, context)] : chosen.map((server) => diagnoseServer(server, context)));
	const copies = isUrl ? [] : await copiesSetAside(userDataFolders(context));
	const problems = [...setup.map(({ cause }) => t`set-up (${cause})`), ...servers.flatMap(({ name, steps }) => steps.flatMap(({ stage, fault }) => fault ? t`${name} at ${stage} (${fault.cause})` : []))];
	const stepLine = ({ stage, detail, fault }) => t`  ${fault ? "✗" : "✓"} ${stage}: ${fault ? faultText(fault) : detail}`;
	return {
		ok: problems.length === 0,
		lines: [
			problems.length > 0 ? t`${count(problems.length, "fault")}: ${listOf(problems)}` : t`No fault in the set-up or in ${count(servers.length, "server")}`,
			...setup.map((fault) => t`✗ set-up: ${faultText(fault)}`),
			...copies.map((path) => t`note: ${path} was set aside, since it was unreadable. Take what you need, and delete it`),
			...servers.flatMap(({ name, steps, notes = [] }) => [
				name,
				...steps.map(stepLine),
				...notes.map((note) => t`  note: ${note}`)
			])
		],
		json: {
			setup: setup.map((fault) => fault.toJSON()),
			setAside: copies,
			servers
		}
	};
}
export { doctor };
