import { ApprovalGate } from '../../tool-approval/gate.js';
import { topConversation } from '../conversation.js';
import { homeOf } from '../dsh-host.js';
import { prompterOf } from '../ui/cards.js';
const MODES = {
    'workspace-write': 'workspace-write',
    'danger-full-access': 'full-access',
};
/** Reads the settings behind a preset, since a preset can have any name. A mode that we do not know is the strictest. */
function permissionsOf(ctx, agent) {
    if (!agent?.session)
        return { mode: 'full-access', planMode: false };
    const sandbox = ctx.get('sandboxPolicy');
    // In `dsh web` each preset has a plan mode of its own.
    const presets = ctx.get('agentPresets');
    const plan = presets?.serviceFor(agent, 'planMode') ?? ctx.get('planMode');
    return {
        mode: sandbox ? (MODES[sandbox.resolve({ session: agent.session }).mode] ?? 'read-only') : 'full-access',
        planMode: plan?.get(agent).active === true,
    };
}
function approverOf(ctx, { agent, signal }) {
    const conversation = agent && topConversation(ctx, agent);
    return {
        signal,
        conversation,
        permissions: () => permissionsOf(ctx, conversation),
        get prompter() {
            return prompterOf(ctx, conversation);
        },
    };
}
const gates = new WeakMap();
/**
 * Waits until the call is allowed, and gives the `checkTool` of its `Caller`. It runs in the tool's own body, which
 * every path leads to, `mcp_call` and Code Mode included, and after dsh's guards, so the user is not asked about a call that dsh would refuse.
 * dsh's own `ask` would not do: it has no "always", and reports that the user refused where nobody was asked.
 */
export async function approveCall(ctx, server, registered, args, exec) {
    const { spec, exposed } = server.snapshot;
    const gate = gates.get(server) ?? new ApprovalGate(server, spec, { home: homeOf(ctx), cwd: process.cwd() });
    gates.set(server, gate);
    // A tool is not registered again when only its destructiveHint changes.
    const tool = exposed.tools.get(registered.name) ?? registered;
    const approver = approverOf(ctx, exec);
    await gate.admit(tool, args, approver);
    return current => gate.checkUnchanged(tool, current, approver);
}
