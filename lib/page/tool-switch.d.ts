import type { Spec } from '../config/schema.ts';
type ToolLists = {
    includeTools?: string[];
    excludeTools?: string[];
};
/** The settings to change. Undefined if a pattern keeps the tool off: without it, other tools would come on too. */
export declare function toolSwitch(spec: Spec, name: string, on: boolean): ToolLists | undefined;
export {};
