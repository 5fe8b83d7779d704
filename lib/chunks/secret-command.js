import { UsageError } from "./cli-edit-run.js";
import { MAX_SECRET_BYTES, listSecrets, removeSecret, secretName, setSecret } from "./secret2.js";
import { t } from "./plugin-file-cli-edit-run-connect.js";
import { readHidden, readInput } from "./run.js";
// src/cli/secret-command.ts
async function secretCommand(context, [action = "list", typed, more]) {
	if (action === "list" && !typed) return listSecrets(context);
	if (action === "remove" && typed && !more) return removeSecret(context, typed);
	if (action !== "set" || !typed) throw new UsageError(t`usage: secret set NAME, secret list or secret remove NAME`);
	if (more) throw new UsageError(t`give only the NAME: the value is then asked for, or read from the input`);
	const name = secretName(typed);
	const value = process.stdin.isTTY ? await readHidden(`The value of ${name} (it is not shown): `, context.signal) : await readInput(context, MAX_SECRET_BYTES);
	return setSecret(context, name, value);
}
export { secretCommand };
