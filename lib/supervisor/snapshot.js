/** Whether the model needs `mcp_tool_search` and `mcp_call` for this server. */
export function loadsOnDemand({ onDemand = false, exposed }) {
    return onDemand || exposed.direct.size < exposed.tools.size;
}
