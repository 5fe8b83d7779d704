import type { ExposedTools, Tool } from '../../catalog/catalog.ts';
import type { ServerSnapshot } from '../snapshot.ts';
export interface PromptCost {
    directTools: number;
    /** The definitions of the direct tools. */
    toolBytes: number;
    /** The names of the other tools. The prompt has less if the names of all servers together pass their limit. */
    nameBytes: number;
    instructionBytes: number;
}
export interface ToolCost {
    direct: boolean;
    /** Its definition if it is direct, and otherwise its name. */
    promptBytes: number;
    /** What it costs when it is direct. */
    definitionBytes: number;
}
export declare function toolCost({ direct }: ExposedTools, tool: Tool): ToolCost;
export declare function promptCost(server: ServerSnapshot): PromptCost;
export declare function totalCost(costs: readonly PromptCost[]): PromptCost;
export declare function promptBytes({ toolBytes, nameBytes, instructionBytes }: PromptCost): number;
