export const NO_TOOLS = { tools: new Map(), direct: new Map(), instructions: '', resources: false };
