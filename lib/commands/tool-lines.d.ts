import type { Tool } from '../catalog/catalog.ts';
/** Its parameters are written as `call` takes them, the optional ones in brackets. */
export declare function toolLines(server: string, tool: Tool): string[];
