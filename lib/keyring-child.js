import { readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
// src/connection/auth/store/keyring-child.ts
function answer({ service, account, secret }) {
	try {
		const { Entry } = createRequire(import.meta.url)("@napi-rs/keyring");
		const entry = new Entry(service, account, { linux: { store: "secret-service" } });
		if (secret !== void 0) entry.setPassword(secret);
		return { secret: entry.getPassword() ?? "" };
	} catch (error) {
		return { error: error.message };
	}
}
const [STDIN, STDOUT] = [0, 1];
writeSync(STDOUT, JSON.stringify(answer(JSON.parse(readFileSync(STDIN, "utf8")))));
process.exit();
export {};
