import { type ToolLists } from '../catalog/tool-filter.ts';
import type { Spec } from '../settings/schema.ts';
/** Whether a pattern keeps a tool off. Its switch is then locked: without the pattern, other tools would come on too. */
export declare function isOffByPattern({ serverName, excludeTools }: Spec): (name: string) => boolean;
/** The settings to change. Undefined if one of the switches is locked. */
export declare function toolSwitches(spec: Spec, on: readonly string[], off: readonly string[]): ToolLists | undefined;
