import { Edit, SecretStore, usersOf } from "./edit.js";
import { Fault, t } from "./plugin-file-cli-edit-run-connect.js";
import { listOnDisk } from "./edit-run.js";
import { shellCommand } from "./plugin-cli-edit-run.js";
import { count } from "./plugin-run.js";
import { closestWord } from "./plugin-file-cli-edit-run.js";
import { secretReference } from "./plugin-file-edit-run.js";
import { UsageError } from "./cli-edit-run.js";
// src/commands/secret.ts
const MAX_SECRET_BYTES = 1 << 20;
const namesOf = (users = []) => [...new Set(users.map(({ name }) => name))];
function secretName(typed) {
	const name = /^(?:\$\{)?(?:secret:)?(\w{1,200})\}?$/.exec(typed)?.[1];
	if (name && ![
		"__proto__",
		"prototype",
		"constructor"
	].includes(name)) return name;
	throw new UsageError(t`a secret's name has only A-Z, a-z, 0-9 and _, and its value is asked for afterwards`);
}
function checkedValue(typed) {
	const value = typed.trim();
	if (value === "") throw new UsageError(t`the value is empty, so nothing was stored`);
	if (value.includes("\0")) throw new UsageError(t`the value has a NUL character, as text in UTF-16 does; use UTF-8`);
	if (Buffer.byteLength(value) > 1048576) throw new UsageError(t`the value is larger than ${1} MiB`);
	return value;
}
function unusedNote(name, users) {
	const named = [...users.keys()];
	const meant = closestWord(name, named, 2) ?? named.find((other) => namesOf(users.get(other)).includes(name));
	const advice = meant ? t`Did you mean ${meant}?` : t`To use it, write ${secretReference(name)} in a server's settings`;
	return t`note: no server names ${name}. ${advice}`;
}
async function setSecret(context, typedName, value) {
	const [name, checked] = [secretName(typedName), checkedValue(value)];
	const [users, { notes }] = await Edit.run(context, false, async (edit) => {
		edit.secrets.set(name, checked);
		return usersOf(await edit.list());
	});
	const servers = namesOf(users.get(name));
	const use = servers.length > 0 ? t`It is used by ${servers.join(", ")}` : unusedNote(name, users);
	return {
		ok: true,
		lines: [...notes, use],
		json: {
			name,
			isSet: true,
			servers
		}
	};
}
async function listSecrets({ host, workspace }) {
	const [stored, users] = await Promise.all([new SecretStore(host).names(), listOnDisk(host, workspace).then(usersOf)]);
	const secrets = [...new Set([...stored, ...users.keys()])].sort().map((name) => ({
		name,
		isSet: stored.includes(name),
		servers: namesOf(users.get(name))
	}));
	const missing = secrets.length - stored.length;
	const lines = secrets.flatMap(({ name, isSet, servers }) => [t`${isSet ? "✓" : "✗"} ${name}${isSet ? "" : t` is missing`} · used by ${servers.join(", ") || t`no server`}`, ...isSet ? [] : [t`  Fix: ${shellCommand(host, `secret set ${name}`)}`]]);
	const summary = t`${count(stored.length, "stored secret")}${missing > 0 ? t`, and ${missing} missing` : ""}`;
	return {
		ok: missing === 0,
		lines: [summary, ...lines],
		json: { secrets }
	};
}
async function removeSecret(context, typedName) {
	const { host } = context;
	const name = secretName(typedName);
	const [servers] = await Edit.run(context, false, async (edit) => {
		if (!(await new SecretStore(host).names()).includes(name)) throw new Fault("missing-secret", t`no stored secret has that name`, t`run ${shellCommand(host, "secret list")}`);
		edit.secrets.remove(name);
		return namesOf(usersOf(await edit.list()).get(name));
	});
	const again = shellCommand(host, `secret set ${name}`);
	const notes = servers.length > 0 ? [t`note: ${servers.join(", ")} cannot connect until you run: ${again}`] : [];
	return {
		ok: true,
		lines: [t`Deleted the secret ${name}`, ...notes],
		json: {
			name,
			isSet: false,
			servers
		}
	};
}
export { MAX_SECRET_BYTES, listSecrets, removeSecret, secretName, setSecret };
