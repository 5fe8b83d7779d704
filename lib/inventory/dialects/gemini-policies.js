// Gemini CLI's policy files.
// @see https://geminicli.com/docs/reference/policy-engine/
import { isObject, stringOr, stringsIn, valueAt } from '../../platform/json/json.js';
import { pathsIn } from './dialect.js';
import { readRuleFiles } from './rule-files.js';
import { obeyToolRules, patternMatches, patternsAfter, withUnderscores, } from './tool-rules.js';
/** Any other key, such as `argsPattern`, makes a rule depend on more than the tool. */
const PLAIN_KEY = /^(toolName|mcpName|decision|priority|name|deny_?message)$/i;
const STRICTNESS = { allow: 0, ask: 1, deny: 2 };
/** Such a name is one of Gemini's own tools or, in its earlier versions, a tool of any server. */
const isBare = (name) => !/__|^mcp_|\*/.test(name);
/** Gemini calls a tool `mcp_SERVER_TOOL`, and earlier `SERVER__TOOL`. */
export function patternsOf(name, { label }) {
    if (isBare(name))
        return name === 'run_shell_command' ? [] : [name];
    const servers = [...new Set([label, withUnderscores(label)])];
    return servers.flatMap(server => [`mcp_${server}_`, `${server}__`].flatMap(prefix => patternsAfter(prefix, name)));
}
function obey(draft, policies, folder) {
    const rules = [];
    for (const { path, rule, effect } of policies) {
        const [server, names] = [stringOr(rule.mcpName, ''), stringsIn([rule.toolName ?? '*'].flat())];
        if (server && ![draft.label, withUnderscores(draft.label)].some(label => patternMatches(server, label)))
            continue;
        const patterns = [...(server ? names : []), ...names.flatMap(name => patternsOf(name, draft))];
        const isPlain = Object.keys(rule).every(key => PLAIN_KEY.test(key));
        if (!server && names.every(isBare)) {
            // It may not be about this server at all, so it lifts no other rule, and does not make every tool ask.
            const doubtful = { patterns, effect: isPlain || effect === 'allow' ? effect : 'ask' };
            obeyToolRules(draft, [doubtful], path);
        }
        else if (isPlain) {
            rules.push({ patterns, effect });
        }
        else if (effect !== 'allow' && patterns.length > 0) {
            draft.askAlways(`a rule for it in ${path} has conditions, which dsh cannot check`);
        }
    }
    obeyToolRules(draft, rules, folder);
}
export async function obeyPolicies(folder, drafts) {
    const files = await readRuleFiles(pathsIn(folder, /\.toml$/), drafts);
    const policies = files.flatMap(({ path, root }) => [valueAt(root, ['rule']) ?? []]
        .flat()
        .filter(isObject)
        // dsh has a plan mode of its own.
        .filter(({ modes }) => stringsIn(modes).join() !== 'plan')
        .map((rule) => ({
        path,
        rule,
        effect: rule.decision === 'allow' ? 'allow' : rule.decision === 'ask_user' ? 'ask' : 'deny',
    })));
    const priorityOf = ({ rule }) => Number(rule.priority) || 0;
    policies.sort((a, b) => priorityOf(a) - priorityOf(b) || STRICTNESS[a.effect] - STRICTNESS[b.effect]);
    for (const draft of drafts)
        obey(draft, policies, folder);
}
