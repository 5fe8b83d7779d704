import { once } from "node:events";
import { TextError, WINDOWS, codeOf, readVariable, t } from "./plugin-file-cli-edit-run-connect.js";
import { spawnProgram } from "./connect.js";
// src/platform/processes/browser.ts
async function succeeded(opener) {
	const [code] = opener.exitCode === null ? await once(opener, "exit") : [opener.exitCode];
	if (code) throw new TextError(t`the opener ended with code ${code}`);
}
async function openLink(link, host) {
	const env = host.environment();
	const browser = readVariable(env, "BROWSER");
	if (browser === "none") return;
	if (browser) try {
		const options = {
			env,
			cwd: host.home,
			detached: !WINDOWS,
			stdio: "ignore"
		};
		const opener = spawnProgram(browser, [link], options);
		opener.unref();
		return await succeeded(opener);
	} catch (error) {
		if (codeOf(error) !== "ENOENT") throw error;
	}
	const { default: open } = await import("open");
	await succeeded(await open(link));
}
export { openLink };
