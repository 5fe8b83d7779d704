import type { Tool } from '../catalog/catalog.ts';
/** Its parameters are written as `call` takes them, the optional ones in brackets. */
export declare function toolLines({ name, readOnly, description, inputSchema: { properties, required } }: Tool): string[];
