import { type ToolLists } from '../catalog/tool-filter.ts';
import type { Spec } from '../config/schema.ts';
/** The settings to change. Undefined if a pattern keeps the tool off: without it, other tools would come on too. */
export declare function toolSwitch(spec: Spec, name: string, on: boolean): ToolLists | undefined;
