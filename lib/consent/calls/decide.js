import { toolMatcher } from '../../catalog/tool-filter.js';
export function approvalRules({ serverName, toolApproval, allowTools = [], askTools = [] }) {
    return {
        toolApproval,
        inAllowTools: toolMatcher(allowTools, serverName),
        inAskTools: toolMatcher(askTools, serverName),
    };
}
/** Changes when the tool's name, description or schemas do, or what it says of its own effects. */
export function definitionOf({ fingerprint, destructiveHint }) {
    return destructiveHint ? `${fingerprint}.destructive` : fingerprint;
}
/** Why a call needs the user's "yes", the most important first. `permissions` is a function, because most calls need none. */
export function reasonsToAsk(rules, tool, permissions) {
    const { toolApproval } = rules;
    const inAskTools = rules.inAskTools(tool.name);
    const isExempt = toolApproval === 'never' || (toolApproval === 'auto' && tool.readOnly && !tool.destructive);
    if (!inAskTools && (isExempt || rules.inAllowTools(tool.name)))
        return [];
    const { mode, planMode } = permissions();
    const applies = [
        ['read-only', !tool.readOnly && mode === 'read-only'],
        ['plan-mode', !tool.readOnly && planMode],
        ['askTools', inAskTools],
        ['toolApproval', toolApproval === 'always'],
        ['destructive', tool.destructive && mode !== 'full-access'],
    ];
    return applies.filter(([, holds]) => holds).map(([reason]) => reason);
}
/** What allows a call for which there is no reason to ask. */
export function permitWithoutAsking(rules, tool) {
    if (rules.toolApproval === 'never')
        return 'toolApproval';
    if (rules.inAllowTools(tool.name))
        return 'allowTools';
    return tool.destructive ? 'fullAccess' : 'unneeded';
}
/** Those of the reasons that no allowance for this tool covers. */
export function openReasons(reasons, tool, allowances) {
    const covered = allowances.flatMap(({ definition, despite }) => (definition === definitionOf(tool) ? despite : []));
    return reasons.filter(reason => !covered.includes(reason));
}
