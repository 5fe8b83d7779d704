export const NO_TOOLS = {
    tools: new Map(),
    direct: new Map(),
    skills: [],
    instructions: '',
    resources: false,
};
export const NEEDS_TASKS = 'runs only as an MCP task, which this client supports only under revision 2026-07-28';
/** Whether a tool is offered, as the built-in bridge offers it, although it cannot be run. */
export function lacksTasks(tool, catalog) {
    return tool.needsTasks && !catalog?.supportsTasks;
}
