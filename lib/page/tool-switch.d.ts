import { type ToolLists } from '../catalog/tool-filter.ts';
import type { Spec } from '../settings/schema.ts';
/** Whether a pattern keeps a tool off. Its switch is then locked: without the pattern, tools that come later would be on. */
export declare function isOffByPattern({ serverName, excludeTools }: Spec): (name: string) => boolean;
/** The settings to change. Undefined if one of the switches is locked. `listed` are all of the server's tools. */
export declare function toolSwitches(spec: Spec, listed: readonly string[], on: readonly string[], off: readonly string[]): ToolLists | undefined;
