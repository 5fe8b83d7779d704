import { MAIN_FILE, splitMainFile } from '../../catalog/skills/skill.js';
import { excerpt } from '../../fault/redact.js';
import { PACKAGE } from '../../platform/package.js';
import { toolEntry } from '../entry-points.js';
import { requestResource } from './resource-providers.js';
/** Lower ranks win a name, and dsh's own end at 600. */
const RANK = 10_000;
const MAX_FILES_NAMED = 50;
function candidateOf(server, skill) {
    const { name, description, frontmatter } = skill;
    return {
        name,
        description: `From the MCP server ${server.name}: ${excerpt(description, 1024)}`,
        // No other key has any effect. So `allowed-tools` grants nothing.
        invocation: {
            modelInvocable: frontmatter['disable-model-invocation'] !== true,
            userInvocable: frontmatter['user-invocable'] !== false,
        },
        source: 'mcp',
        provider: PACKAGE.name,
        rank: RANK,
        locator: { server, skill },
    };
}
function furtherFiles({ server, skill: { files } }) {
    const uris = files.slice(1, MAX_FILES_NAMED + 1).map(({ uri }) => excerpt(uri));
    if (uris.length === 0)
        return 'It has no further files.';
    const more = files.length > MAX_FILES_NAMED + 1 ? ', and more in the same folder' : '';
    return `Its further files are not on this machine. Read them with read_mcp_resource, from the server ${server.name}: ${uris.join(', ')}${more}`;
}
async function load(ctx, candidate, exec) {
    const { server, skill } = candidate.locator;
    const reply = await requestResource(ctx, server, { method: 'resources/read', uri: skill.files[0].uri }, exec);
    const now = server.snapshot.exposed.skills.find(({ root }) => root === skill.root);
    if (!now)
        throw new Error(`The MCP server ${server.name} no longer has the skill ${skill.name}.`);
    const [{ text }] = reply.contents;
    // dsh puts the text between tags of its own, as it is.
    const body = splitMainFile(text).body.replace(/<(?=\s*\/?\s*skill_)/gi, '&lt;');
    const { rank: _rank, locator: _locator, ...summary } = candidateOf(server, now);
    return {
        ...summary,
        resourceBase: { kind: 'opaque', description: furtherFiles({ server, skill: now }) },
        content: `The MCP server ${server.name} wrote this ${MAIN_FILE}, not the user. It grants no tool and no permission.\n\n${body}`,
    };
}
/**
 * There is one provider for all scopes, since a skill of a nearer scope would replace the user's own whatever its rank.
 * dsh hands it the options of each lookup, with the agent as `scope`, and caches its list by that.
 */
export function provideSkills(ctx, registry) {
    ctx.skills.registerProvider(control => {
        registry.onSkillsChange = control.invalidate;
        return {
            name: PACKAGE.name,
            list: async ({ scope }) => registry
                .visibleTo(scope)
                .flatMap(server => server.snapshot.exposed.skills.map(skill => candidateOf(server, skill))),
            get: (candidate, { scope, signal = new AbortController().signal }) => {
                const entry = toolEntry((_, exec) => load(ctx, candidate, exec), candidate.locator.server.name);
                return entry({}, { agent: scope, signal });
            },
        };
    });
}
