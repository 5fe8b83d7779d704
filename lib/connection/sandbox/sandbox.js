// The sandbox of one process: the command that starts it confined, and all that must last as long as it does.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Fault, messageOf, outOfResources } from '../../fault/fault.js';
import { makePrivateFolder, readText, writePrivate } from '../../platform/files/files.js';
import { realPath } from '../../platform/paths.js';
import { assertStartable } from '../../platform/processes/child.js';
import { onProcessEnd } from '../../platform/processes/signals.js';
import { ownFolderOnPath } from '../../platform/processes/spawn.js';
import { MACOS } from '../../platform/system.js';
import { ignore } from '../../platform/time.js';
import { NEUTRAL_FOLDER } from '../../settings/working-folder.js';
import { explain } from './explain.js';
import { foldersFor } from './folders.js';
import { cacheVariables, registryHosts, userNpmrc, confinedNpmrc } from './launchers.js';
import { sandboxFolder } from './own-folder.js';
import { holdPlaceholder } from './placeholder.js';
import { startProxy } from './proxy.js';
import { watchForReplacement } from './replacement.js';
import { onLinux, onMacOS, setupFault, unavailable } from './systems.js';
import { behindProxy, FETCH_THROUGH_PROXY, outerVariables, RUN_START_SCRIPT, withOwnVariables } from './variables.js';
const MAX_BLOCKED_HOSTS = 8;
export class Sandbox {
    #spec;
    #host;
    #events;
    #cleanups = [];
    /** The latest ones, oldest first. */
    #blocked = new Map();
    #folders;
    constructor(spec, host, events) {
        this.#spec = spec;
        this.#host = host;
        this.#events = events;
    }
    /** The command that runs `server` confined. Call `close` afterwards, also if this rejects. */
    async confine(server, rules) {
        if (!MACOS && process.platform !== 'linux')
            throw unavailable('only Linux and macOS have one', 'on Windows, run dsh in WSL 2');
        this.#cleanups.push(onProcessEnd(() => this.close()));
        try {
            return await this.#confine({ ...server, env: { ...server.env, ...ownFolderOnPath(server.command, server.env) } }, rules);
        }
        catch (error) {
            if (error instanceof Fault)
                throw error;
            throw (outOfResources('its sandbox cannot be made', error, { didNotRun: true }) ??
                unavailable(messageOf(error), 'check that the dsh home and /tmp can be written'));
        }
    }
    /** `since` is a time of `performance.now()`. */
    blockedSince(since) {
        return [...this.#blocked.values()].filter(({ at }) => at >= since);
    }
    /** What the sandbox is known to have stopped since then. `failure` is what the server said, if it failed. */
    explain(since, failure = '') {
        const blocked = this.blockedSince(since);
        if (!this.#folders || (blocked.length === 0 && !failure))
            return [];
        return explain({ blocked, failure, folders: this.#folders }, this.#spec, this.#host);
    }
    /** The fault, if the process ended with this output because the system refused to confine it. */
    refusalIn(output) {
        return setupFault(output);
    }
    close() {
        for (const cleanup of this.#cleanups.splice(0)) {
            try {
                cleanup();
            }
            catch {
                // What cannot be removed does no harm, but an error here could end dsh.
            }
        }
    }
    async #confine(server, { filesystem, network }) {
        const { home } = this.#host;
        const onClose = cleanup => void this.#cleanups.push(cleanup);
        const own = sandboxFolder(home, this.#spec);
        const [cache, temporary, config] = [join(own, 'cache'), join(own, 'tmp'), join(own, 'config')];
        await Promise.all([cache, temporary, config].map(makePrivateFolder));
        // Our own code must not become writable.
        const cwd = server.cwd === NEUTRAL_FOLDER ? temporary : server.cwd;
        assertStartable({ ...server, cwd }, 'command');
        const needed = { allowWrite: [cache, temporary], allowRead: [config, FETCH_THROUGH_PROXY] };
        const folders = (this.#folders = foldersFor(filesystem, { home, cwd, own: needed }));
        if (!MACOS)
            this.#keepMounted(folders, onClose);
        const proxy = network === true ? undefined : await this.#startProxy(server, network, onClose);
        const ours = { ...cacheVariables(cache), ...(await this.#npmrc(server.env, config)), TMPDIR: temporary, PWD: cwd };
        const env = withOwnVariables(proxy ? behindProxy(server.env) : server.env, ours);
        const confinement = { command: RUN_START_SCRIPT, folders, proxy, env: this.#host.environment(), onClose };
        const [command, ...args] = await (MACOS ? onMacOS : onLinux)(confinement);
        return { command: command, args, cwd, env: outerVariables({ ...server, env, cwd }) };
    }
    async #startProxy({ command, args, env, secrets }, rules, onClose) {
        const allowedDomains = [...rules.allowedDomains, ...(await registryHosts([command, ...args], env))];
        return startProxy({ ...rules, allowedDomains }, env, onClose, (host, isDenied) => this.#block(secrets?.maskFault(host) ?? host, isDenied));
    }
    /** Gives npm a copy of the user's .npmrc, where the sandbox hides that. */
    async #npmrc(env, config) {
        const [path, copy] = [userNpmrc({}), join(config, 'npmrc')];
        const isHidden = userNpmrc(env) === path && this.#folders.denyRead.includes(realPath(path));
        const text = isHidden ? await readText(path).catch(ignore) : undefined;
        if (text === undefined)
            return {};
        if ((await readText(copy)) !== confinedNpmrc(text))
            await writePrivate(copy, confinedNpmrc(text));
        return { npm_config_userconfig: copy };
    }
    /** On Linux each rule is a mount, which needs a file to stand on. */
    #keepMounted({ denyRead, denyWrite }, onClose) {
        for (const path of denyWrite)
            if (basename(path) === '.mcp.json')
                onClose(holdPlaceholder(path));
        watchForReplacement([...denyRead, ...denyWrite.filter(path => existsSync(path))], onClose, path => {
            const message = `${path} was made or replaced, so the server was stopped until its sandbox protects that`;
            this.#events.broken(new Fault('connection-lost', message, 'try again: it starts again by itself', { fatal: true }));
        });
    }
    #block(host, isDenied) {
        if (!this.#blocked.delete(host))
            this.#events.blocked(host);
        this.#blocked.set(host, { host, isDenied, at: performance.now() });
        if (this.#blocked.size > MAX_BLOCKED_HOSTS)
            this.#blocked.delete(this.#blocked.keys().next().value);
    }
}
