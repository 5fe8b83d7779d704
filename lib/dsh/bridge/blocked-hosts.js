import { Fault } from '../../fault/fault.js';
import { createHost } from '../dsh-host.js';
import { deciderFor } from '../workspaces/workspace.js';
/** `server` is the whole server, and not its copy for a workspace. A project's file is not ours to widen, so its servers get no card. */
export async function withHostOffers(ctx, server, exec, call) {
    const { spec } = server.snapshot;
    if (!spec?.sandbox || spec.project)
        return call(undefined);
    const blocked = [];
    const offer = async () => {
        if (blocked.length === 0 || exec.signal.aborted)
            return undefined;
        const { offerHosts } = await import('./allow-host.js');
        const decider = deciderFor(ctx, exec.agent, exec.signal);
        const { root } = ctx;
        // The model's next call must find the tool.
        const hasRestarted = () => server.snapshot.state.tag === 'removed' &&
            root
                .get('mcpClientPlus')
                ?.servers(exec.agent)
                .some(({ name, toolCount, fault }) => name === server.name && (toolCount > 0 || fault)) === true;
        return offerHosts(server, blocked, decider, createHost(ctx, new Set()), hasRestarted);
    };
    const value = await call(host => blocked.push(host)).catch(async (error) => {
        const note = await offer();
        if (note && error instanceof Fault)
            throw new Fault(error.cause, error.message, note, error.details);
        if (note && error instanceof Error)
            error.message += `\n[${note}]`;
        throw error;
    });
    const note = await offer();
    return note ? { ...value, content: [...value.content, { type: 'text', text: `[${note}]` }] } : value;
}
