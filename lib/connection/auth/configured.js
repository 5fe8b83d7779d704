import { credentialsAmong } from '../../settings/secrets/configured-secrets.js';
import { headerValue } from '../../settings/target.js';
import { Fault, timedOut } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { isObject, parseJson } from '../../platform/json/json.js';
import { ignore, withDeadline } from '../../platform/time.js';
export class ConfiguredCredentials {
    #spec;
    #target;
    #host;
    #closed = new AbortController();
    #printed;
    constructor(spec, target, host) {
        this.#spec = spec;
        this.#target = target;
        this.#host = host;
    }
    async credentials() {
        const helper = this.#target.headersHelper;
        if (!helper)
            return { headers: {} };
        this.#printed ??= this.#run(helper).catch((error) => {
            this.#printed = undefined;
            throw error;
        });
        return { headers: await this.#printed };
    }
    async unauthorized({ sent, reply, repeats }) {
        if (this.#target.headersHelper) {
            // Requests that were refused together share one new run.
            const printed = this.#printed;
            if ((await printed) === sent.headers && this.#printed === printed)
                this.#printed = undefined;
            if (repeats === 0)
                return;
        }
        throw new Fault('token-rejected', `the server refused the credentials (${reply})`, this.#fix());
    }
    async close() {
        this.#closed.abort();
        await this.#printed?.catch(ignore);
    }
    #fix() {
        const { tokenEnv, headerEnv, headersHelper, auth } = this.#spec;
        const names = [tokenEnv ?? [], Object.values(headerEnv)].flat().join(', ');
        if (headersHelper)
            return 'check what headersHelper prints';
        if (names)
            return `put a valid token in ${names}`;
        return auth === 'none'
            ? 'remove auth: none to sign in, or set tokenEnv'
            : 'put a valid token in headers, or set tokenEnv';
    }
    async #run([command, ...args]) {
        const { runChild } = await import('../../platform/processes/child.js');
        const { connectTimeoutMs } = this.#spec;
        const { secrets } = this.#target;
        // A helper that was written for Claude Code learns from these which server it is asked about.
        const about = { CLAUDE_CODE_MCP_SERVER_NAME: this.#spec.serverName, CLAUDE_CODE_MCP_SERVER_URL: this.#target.url };
        const env = { ...this.#host.environment(), ...about };
        // It runs in the dsh home, so that a cloned repository cannot supply the script.
        const helper = { command: command, args, env, cwd: this.#host.home, secrets };
        const late = () => timedOut('headersHelper did not finish', connectTimeoutMs, 'connectTimeoutMs');
        const { clean, how, stdout, stderr } = await withDeadline(connectTimeoutMs, late, this.#closed.signal, signal => runChild(helper, 'headersHelper', '', signal));
        if (!clean) {
            const message = `headersHelper ended with ${how}, "${excerpt(secrets.maskFault(stderr))}"`;
            throw new Fault('exited', message, 'run headersHelper in a terminal to see why');
        }
        const printed = parseJson(stdout);
        if (!isObject(printed) || !Object.values(printed).every(value => typeof value === 'string')) {
            const fix = 'make headersHelper print only JSON, such as {"Authorization": "…"}';
            throw new Fault('invalid-config', 'headersHelper did not print a JSON object of strings', fix);
        }
        const headers = Object.fromEntries(Object.entries(printed).map(([name, value]) => [
            name.toLowerCase(),
            headerValue('headersHelper', value),
        ]));
        secrets.register('helper', ...credentialsAmong(headers));
        return headers;
    }
}
