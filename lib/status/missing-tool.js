// Why one tool is missing.
import { toolFilter } from '../catalog/filter.js';
import { publicName } from '../catalog/naming.js';
import { describeFault } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
function down({ name, state, fault }) {
    const why = fault ? ` ${describeFault(fault)}` : '';
    return { server: name, reason: 'server-down', message: `The server ${name} is in the state ${state.tag}.${why}` };
}
/** Undefined if the server knows nothing of the tool. */
function verdictOf(server, asked) {
    const { name, spec, catalog, exposed, fault } = server;
    if (!spec || !catalog)
        return undefined;
    const matches = (tool) => [tool.name, `mcp__${name}__${tool.name}`, publicName(name, tool.name)].includes(asked);
    const say = (reason, message) => ({ server: name, reason, message });
    const tool = catalog.tools.find(matches);
    if (!tool) {
        const skipped = catalog.skipped.find(matches);
        return skipped && say('skipped', `The server ${name} lists it, but it was skipped because ${skipped.reason}.`);
    }
    const filter = toolFilter(spec)(tool.name);
    if (filter)
        return say('filtered', `The user's ${filter} setting for ${name} keeps it out.`);
    if (!exposed.tools.has(tool.name)) {
        return say('held', `It is new or changed, and is withheld until the user runs /mcp approve ${name}.`);
    }
    if (fault)
        return down(server);
    if (!exposed.direct.has(tool.name)) {
        return say('on-demand', `It is loaded on demand: use mcp_call with server "${name}" and tool ${JSON.stringify(excerpt(tool.name, 128))}.`);
    }
    const plain = tool.publicName === `mcp__${name}__${tool.name}` || tool.publicName === asked;
    return plain
        ? say('available', `It is available as ${tool.publicName}.`)
        : say('renamed', `It was renamed to ${tool.publicName}.`);
}
/** `asked` may be a raw name or a public one. */
export function explainTool(servers, asked) {
    const known = servers.flatMap(server => verdictOf(server, asked) ?? []);
    if (known.length > 0)
        return known;
    const named = servers.filter(({ name }) => asked.startsWith(`mcp__${name}__`));
    const suspects = named.length > 0 ? named : servers;
    const unlisted = suspects.filter(({ catalog }) => !catalog);
    if (unlisted.length === suspects.length && unlisted.length > 0)
        return unlisted.map(down);
    return [
        { reason: 'no-such-tool', message: `No server lists a tool called "${excerpt(asked, 128)}".` },
        ...unlisted.map(down),
    ];
}
