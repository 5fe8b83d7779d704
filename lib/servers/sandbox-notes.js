import { Fault } from '../fault/fault.js';
/** A call that succeeds gets them too, since many servers report a failed request as ordinary text. */
export async function withSandboxNotes(server, diagnostics, caller, call) {
    const startedAt = performance.now();
    const notes = (failure) => diagnostics.sandbox?.explain(startedAt, failure).map(note => `[${server}: ${note}]`) ?? [];
    try {
        const value = await call();
        return { ...value, content: [...value.content, ...notes().map(text => ({ type: 'text', text }))] };
    }
    catch (error) {
        // A fault has them in its fix. Any other error is the tool's own answer.
        if (error instanceof Error && !(error instanceof Fault))
            error.message = [error.message, ...notes(error.message)].join('\n');
        throw error;
    }
    finally {
        for (const { host, isDenied } of diagnostics.sandbox?.blockedSince(startedAt) ?? [])
            if (!isDenied)
                caller.onBlockedHost?.(host);
    }
}
