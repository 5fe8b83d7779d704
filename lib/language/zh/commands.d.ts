export declare const commands: {
    '{0} [{1}] · {2}: {3}': string;
    'Fix: {0}': string;
    'The next attempt is in {0}s.': string;
    'MCP servers': string;
    'Type a message, or another /mcp command': string;
    'Only /mcp runs from this card. Close it to run what you wrote: {0}': string;
    'Add one in Settings → MCP, or with dsh-mcp add in a terminal.': string;
    'Servers are added and changed in Settings → MCP, or in a terminal: {0}': string;
    'Sent the prompt {0} of {1} to the model': string;
};
