// What a front end (dsh, or the dsh-mcp command) hands to the core.
export {};
