import { instructionsText, noticesText } from '../status/prompt.js';
import { instructionsOrder, isInterpolated, withoutTools } from './features.js';
/** The section in which Code Mode declares every tool, with its description. */
const CODE_MODE_SECTION = 'tools:sdk';
export function contributePrompt(ctx, registry) {
    const prompt = ctx.systemPrompt;
    const snapshots = (scope) => registry.visibleTo(scope).map(({ snapshot }) => snapshot);
    const instructions = ({ scope }) => instructionsText(snapshots(scope));
    prompt.variable('mcp_plus_instructions', instructions);
    prompt.variable('mcp_plus_notices', ({ scope }) => noticesText(snapshots(scope)));
    const order = instructionsOrder(ctx);
    prompt.section({ name: 'mcp-client-plus:instructions', order, text: '{{mcp_plus_instructions}}' });
    // dsh appends a context when it changes. A section would change the start of the prompt at every outage.
    prompt.context({ name: 'mcp-client-plus:notices', order, text: '{{mcp_plus_notices}}' });
    // mcp_call registers a tool for one call. That must not change the prompt of another conversation.
    ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
        const lent = registry.lent();
        return withoutTools(await next(), lent);
    });
    ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
        const assembly = await next();
        const section = assembly.sections.find(({ name }) => name === CODE_MODE_SECTION);
        if (!section?.text.includes('{{') || !isInterpolated(section))
            return assembly;
        return {
            ...assembly,
            sections: assembly.sections.map(other => other === section ? { ...section, text: '{{mcp_plus_code_mode}}' } : other),
            variables: { ...assembly.variables, mcp_plus_code_mode: section.text },
        };
    });
}
