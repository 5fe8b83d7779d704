// allowed and disallow: the tools that the user has always allowed.
import { publicName } from '../catalog/naming.js';
import { excerpt } from '../fault/redact.js';
import { count } from '../platform/plural.js';
import { Allowances, serverIdOf } from '../tool-approval/allowances.js';
import { definitionOf } from '../tool-approval/decide.js';
const STATE_NOTES = {
    holds: '',
    lapsed: 'lapsed, since the tool has changed',
    'other-server': 'for a server of this name with other settings',
};
function stateOf({ servers, host }, allowance) {
    const owner = servers
        .filter(({ name }) => name === allowance.server)
        .map(({ snapshot }) => snapshot)
        .find(({ spec }) => spec && serverIdOf(spec, host.cwd) === allowance.serverId);
    if (!owner)
        return 'other-server';
    if (!owner.catalog)
        return 'holds';
    const tool = owner.catalog.tools.find(({ name }) => name === allowance.tool);
    return tool && definitionOf(tool) === allowance.definition ? 'holds' : 'lapsed';
}
function viewOf(context, allowance) {
    const { server, tool, givenAt, despite } = allowance;
    const modes = { underReadOnly: despite.includes('read-only'), inPlanMode: despite.includes('plan-mode') };
    return { server, tool, givenAt, ...modes, state: stateOf(context, allowance) };
}
function lineOf({ server, tool, givenAt, underReadOnly, inPlanMode, state }) {
    const notes = [underReadOnly && 'also under Read Only', inPlanMode && 'also in plan mode', STATE_NOTES[state]];
    return [`  ${server} ${excerpt(tool, 128)}`, `since ${givenAt.slice(0, 10)}`, ...notes].filter(Boolean).join(' · ');
}
export async function allowed(context, name) {
    const stored = await new Allowances(context.host.home).all();
    const views = stored.filter(({ server }) => !name || server === name).map(allowance => viewOf(context, allowance));
    const of = name ? ` of ${excerpt(name, 64)}` : '';
    const summary = views.length > 0 ? `Always allowed: ${count(views.length, 'tool')}${of}` : `No tool${of} is always allowed.`;
    return { ok: true, lines: [summary, ...views.map(lineOf)], json: { allowed: views } };
}
/** It applies to every server of this name, since one question too many does no harm. */
export async function disallow(context, name, toolName) {
    const isMeant = (tool) => !toolName || [tool, `mcp__${name}__${tool}`, publicName(name, tool)].includes(toolName);
    const removed = await new Allowances(context.host.home).remove(({ server, tool }) => server === name && isMeant(tool));
    const views = removed.map(allowance => viewOf(context, allowance));
    const asked = toolName
        ? `The tool ${excerpt(toolName, 128)} of ${excerpt(name, 64)} is not`
        : `No tool of ${excerpt(name, 64)} is`;
    const summary = views.length > 0
        ? `No longer always allowed: ${count(views.length, 'tool')} of ${name}`
        : `${asked} always allowed.`;
    return {
        ok: views.length > 0,
        lines: [summary, ...views.map(({ tool }) => `  ${excerpt(tool, 128)}`)],
        json: { disallowed: views },
    };
}
