// The tools that the user has allowed for good, in one file that all processes share.
import { statSync } from 'node:fs';
import * as v from 'valibot';
import { digest } from '../platform/json.js';
import { dataPath, resolvePath } from '../platform/paths.js';
import { UserData } from '../platform/user-data.js';
const StoredAllowance = v.looseObject({
    server: v.string(),
    /** See `serverIdOf`. */
    serverId: v.string(),
    tool: v.string(),
    definition: v.string(),
    despite: v.array(v.string()),
    /** ISO 8601. */
    givenAt: v.string(),
});
const Content = v.looseObject({ version: v.literal(1), allowances: v.array(StoredAllowance) });
/**
 * Tells servers of one name apart, by all the settings that say what runs and what it works on: the same program
 * with another folder, database or account is another server. `cwd` is what a relative folder is relative to.
 */
export function serverIdOf(spec, cwd) {
    const { serverName, command, args, env, envFile, url, headers, headerEnv, headersHelper, tokenEnv } = spec;
    const sorted = (map) => Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1));
    // A project's server has a `workspace`, so no other project, and no server of the user's own, shares its allowances.
    const folder = spec.workspace ? [spec.workspace, spec.cwd] : spec.cwd && resolvePath(cwd, spec.cwd);
    const local = [command, args, sorted(env), folder, ...(envFile ? [envFile] : [])];
    return digest([serverName, local, url, sorted(headers), sorted(headerEnv), headersHelper, tokenEnv]);
}
export class Allowances {
    #file;
    #lastRead;
    constructor(home) {
        const path = dataPath(home, 'allowed-tools.json');
        this.#file = new UserData(path, { schema: Content, empty: { version: 1, allowances: [] } });
    }
    /**
     * Rejects if the file cannot be used. It is read again only if it has changed. A watch would be as cheap, but would
     * let a call through for a moment after another process has taken its allowance back.
     */
    async all() {
        const stats = statSync(this.#file.path, { bigint: true, throwIfNoEntry: false });
        const stamp = `${stats?.ino} ${stats?.ctimeNs} ${stats?.size}`;
        if (this.#lastRead?.stamp === stamp)
            return this.#lastRead.allowances;
        const { allowances } = await this.#file.read();
        this.#lastRead = { stamp, allowances };
        return allowances;
    }
    /** Each replaces the allowance of the same tool. If the definition is the same, the earlier reasons are kept. */
    async add(server, serverId, given) {
        const givenAt = new Date().toISOString();
        await this.#file.update(content => {
            const own = new Map(content.allowances.filter(old => old.serverId === serverId).map(old => [old.tool, old]));
            for (const { tool, definition, despite } of given) {
                const kept = own.get(tool)?.definition === definition ? own.get(tool).despite : [];
                own.set(tool, { server, serverId, tool, definition, despite: [...new Set([...kept, ...despite])], givenAt });
            }
            return {
                ...content,
                allowances: [...content.allowances.filter(old => old.serverId !== serverId), ...own.values()],
            };
        });
    }
    /** Resolves to those that were removed. */
    async remove(matches) {
        let removed = [];
        await this.#file.update(content => {
            removed = content.allowances.filter(matches);
            return { ...content, allowances: content.allowances.filter(allowance => !matches(allowance)) };
        });
        return removed;
    }
}
