export const NOTHING = { tools: new Map(), instructions: '', resources: false };
