import type { Tool } from '../catalog/catalog.ts';
import { type Words } from '../language/text.ts';
/** Its parameters are written as `call` takes them, the optional ones in brackets. */
export declare function toolLines(server: string, tool: Tool): Words[];
