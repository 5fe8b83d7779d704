// The tools that the user has allowed, for good or in one conversation, in one file that all processes share.
import * as v from 'valibot';
import { idForAllowances } from '../../settings/identity.js';
import { dataPath } from '../../platform/paths.js';
import { stampOf } from '../../platform/files/files.js';
import { UserData } from '../../platform/files/user-data.js';
import { definitionOf } from './decide.js';
/** Nothing tells us that a conversation is over, so its allowances end by themselves. */
const CONVERSATION_MS = 86_400_000;
const StoredAllowance = v.looseObject({
    server: v.string(),
    /** See `idForAllowances`. */
    serverId: v.string(),
    /** See `ServerSnapshot`. Release 0.2.0 did not store it, so there it is added at the first use. */
    addresses: v.optional(v.string()),
    /** The folder whose own .mcp.json lists the server. */
    project: v.optional(v.string()),
    /** If it holds in only one: that conversation's id. */
    conversation: v.optional(v.string()),
    /** The folder that a local server ran in. It may define the tool in another way elsewhere. */
    ranIn: v.optional(v.string()),
    tool: v.string(),
    definition: v.string(),
    despite: v.array(v.string()),
    /** ISO 8601. */
    givenAt: v.string(),
});
const Content = v.looseObject({
    version: v.literal(1),
    allowances: v.array(StoredAllowance),
    /** A list of their own, so that release 0.2.0 does not take them for lasting ones. */
    inConversations: v.optional(v.array(StoredAllowance)),
});
export function identityOf(spec, addresses, cwd) {
    return { server: spec.serverName, serverId: idForAllowances(spec, cwd), addresses, project: spec.project };
}
export const folderOf = ({ workspace, privateFolder }) => workspace ?? privateFolder;
export function isFor({ serverId, addresses }, allowance) {
    const isSameAddress = addresses === undefined || (allowance.addresses ?? addresses) === addresses;
    return allowance.serverId === serverId && isSameAddress;
}
function isCurrent({ conversation, givenAt }) {
    return conversation === undefined || Date.now() - Date.parse(givenAt) < CONVERSATION_MS;
}
const allIn = ({ allowances, inConversations = [] }) => [...allowances, ...inConversations];
export class Allowances {
    #host;
    #file;
    #lastRead;
    constructor(host) {
        this.#host = host;
        const path = dataPath(host.home, 'allowed-tools.json');
        this.#file = new UserData(path, { schema: Content, empty: { version: 1, allowances: [] } });
    }
    /**
     * What `all` last gave, unless the file has changed since. A watch would be as cheap, but would let a call through
     * for a moment after another process has taken its allowance back.
     */
    get unchanged() {
        return this.#lastRead?.stamp === stampOf(this.#file.path) ? this.#lastRead.allowances.filter(isCurrent) : undefined;
    }
    /** Rejects if the file cannot be used. */
    async all() {
        const stamp = stampOf(this.#file.path);
        const allowances = allIn(await this.#file.read());
        this.#lastRead = { stamp, allowances };
        return allowances.filter(isCurrent);
    }
    /**
     * Each replaces the allowance of the same tool, but not one for the definition that the tool has in another folder.
     * If the definition is the same, the earlier reasons are kept.
     */
    async add(identity, given, { conversation, ranIn }) {
        const givenAt = new Date().toISOString();
        const byName = new Map(given.map(one => [one.tool.name, { ...one, definition: definitionOf(one.tool) }]));
        const isReplaced = (old) => isFor(identity, old) &&
            old.conversation === conversation &&
            byName.has(old.tool) &&
            ((old.ranIn ?? ranIn) === ranIn || old.definition === byName.get(old.tool).definition);
        await this.#update(all => {
            const replaced = Map.groupBy(all.filter(isReplaced), old => old.tool);
            const added = Array.from(byName, ([tool, { definition, despite }]) => {
                const earlier = replaced.get(tool)?.find(old => old.definition === definition)?.despite ?? [];
                return {
                    ...identity,
                    conversation,
                    ranIn,
                    tool,
                    definition,
                    despite: [...new Set([...earlier, ...despite])],
                    givenAt,
                };
            });
            return [...all.filter(old => !isReplaced(old)), ...added];
        });
    }
    /** Ties the allowances that name no addresses to those that the server has now. */
    async complete(identity) {
        await this.#update(all => all.map(old => (isFor(identity, old) ? { ...old, ...identity } : old)));
    }
    /** Gives the allowances of one server to the same server under another name. */
    async move(serverId, to) {
        if ((await this.all()).some(one => one.serverId === serverId))
            await this.#update(all => all.map(one => (one.serverId === serverId ? { ...one, ...to } : one)));
    }
    /** Resolves to those that were removed. */
    async remove(matches) {
        const removed = (await this.all().catch(() => [])).filter(matches);
        if (removed.length > 0)
            await this.#update(all => all.filter(allowance => !matches(allowance)));
        return removed;
    }
    async #update(change) {
        await this.#file.update(this.#host, content => {
            const next = change(allIn(content).filter(isCurrent));
            const inConversations = next.filter(({ conversation }) => conversation !== undefined);
            return { ...content, allowances: next.filter(({ conversation }) => conversation === undefined), inConversations };
        });
    }
}
