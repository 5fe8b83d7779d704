// Connects Settings → MCP to dsh's channel. Its code is loaded when the page is first opened.
import { explained, messageOf } from '../../fault/fault.js';
import { CHANNEL } from '../../page/protocol.js';
import { browserChannel } from '../features.js';
import { conversationReply } from './conversation-requests.js';
export function serveSettingsPage(ctx, registry) {
    const { hasLogin, serve } = browserChannel(ctx);
    const unloaded = new AbortController();
    ctx.effect(() => () => unloaded.abort());
    let backend;
    async function reply(payload) {
        const { PageBackend } = await import('../../page/backend.js').catch(explained);
        const currentServers = () => registry.visibleTo(undefined);
        const workspaces = () => ctx.get('workspaceRegistry')?.list().map(({ path }) => path) ?? [];
        const ownsCommand = !registry.conflicts.has('/mcp');
        backend ??= new PageBackend({
            host: registry.host,
            hasLogin,
            ownsCommand,
            signal: unloaded.signal,
            currentServers,
            allServers: () => registry.allWithProjects(),
            workspaces,
        });
        return backend.reply(payload);
    }
    try {
        serve(CHANNEL, payload => (conversationReply(ctx, payload) ?? reply(payload)).catch((error) => ({
            problem: { message: messageOf(error) },
        })));
    }
    catch (error) {
        registry.host.warn(`Settings → MCP will not work: ${messageOf(error)}`);
    }
}
