import type { Tool } from '../../catalog/catalog.ts';
type ToolMap = ReadonlyMap<string, Tool>;
/** Puts a tool in the registry, and returns a function that takes it out. */
export type Register = (tool: Tool) => () => void;
export declare class Registrations {
    #private;
    constructor(register: Register);
    get tools(): Tool[];
    has(name: string): boolean;
    /** Registers those that are new: all of them, or it throws and registers none. */
    add(tools: Iterable<Tool>): void;
    /** Removes those that are not in `tools`, and replaces those that have changed. */
    update(tools: ToolMap): void;
}
export {};
