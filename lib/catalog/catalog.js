export const NO_TOOLS = { tools: new Map(), instructions: '', resources: false };
