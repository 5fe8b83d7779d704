import { definitionBytes } from '../../catalog/tool-budget.js';
import { MAX_NAMES_BYTES, nameLines, shownName } from './tool-names.js';
export function toolCost({ direct }, tool) {
    const isDirect = direct.has(tool.name);
    const promptBytes = isDirect ? definitionBytes(tool) : Buffer.byteLength(`${shownName(tool)}, `);
    return { direct: isDirect, promptBytes, definitionBytes: definitionBytes(tool) };
}
export function promptCost(server) {
    const { direct, instructions } = server.exposed;
    return {
        directTools: direct.size,
        toolBytes: [...direct.values()].reduce((sum, tool) => sum + definitionBytes(tool), 0),
        nameBytes: Buffer.byteLength(nameLines([server]).get(server.name) ?? ''),
        instructionBytes: Buffer.byteLength(instructions),
    };
}
export function totalCost(costs) {
    const sum = (key) => costs.reduce((total, cost) => total + cost[key], 0);
    return {
        directTools: sum('directTools'),
        toolBytes: sum('toolBytes'),
        nameBytes: Math.min(sum('nameBytes'), MAX_NAMES_BYTES),
        instructionBytes: sum('instructionBytes'),
    };
}
export function promptBytes({ toolBytes, nameBytes, instructionBytes }) {
    return toolBytes + nameBytes + instructionBytes;
}
