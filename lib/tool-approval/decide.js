import { toolMatcher } from '../catalog/tool-filter.js';
const RUN = { action: 'run' };
export function approvalRules({ serverName, toolApproval, allowTools = [], askTools = [] }) {
    return {
        toolApproval,
        inAllowTools: toolMatcher(allowTools, serverName),
        inAskTools: toolMatcher(askTools, serverName),
    };
}
/** Changes when the tool's name, description or schemas do, or what it says of its own effects. */
export function definitionOf({ fingerprint, destructive }) {
    return destructive ? `${fingerprint}.destructive` : fingerprint;
}
export function decide({ rules, tool, permissions, allowances = [] }) {
    const { toolApproval } = rules;
    const inAskTools = rules.inAskTools(tool.name);
    const isExempt = toolApproval === 'never' || (toolApproval === 'auto' && tool.readOnly);
    if (!inAskTools && (isExempt || rules.inAllowTools(tool.name)))
        return RUN;
    const { mode, planMode } = permissions();
    const writes = !tool.readOnly;
    const applies = [
        ['read-only', writes && mode === 'read-only'],
        ['plan-mode', writes && planMode],
        ['askTools', inAskTools],
        ['toolApproval', toolApproval === 'always'],
        ['destructive', writes && tool.destructive && mode === 'workspace-write'],
    ];
    const reasons = applies.filter(([, holds]) => holds).map(([reason]) => reason);
    const [first, ...others] = reasons;
    if (!first)
        return RUN;
    // `destructive` is the weakest reason. Any allowance covers it, and the tool runs if there is nobody to ask.
    const binding = reasons.filter(reason => reason !== 'destructive');
    const own = allowances.filter(given => given.tool === tool.name && given.definition === definitionOf(tool));
    if (own.length > 0 && binding.every(reason => own.some(({ despite }) => despite.includes(reason))))
        return RUN;
    return { action: 'ask', reasons: [first, ...others], withNobodyToAsk: binding.length > 0 ? 'refuse' : 'run' };
}
