import type { ExposedTools, Tool } from './catalog.ts';
export interface Hit {
    readonly server: string;
    readonly tool: Tool;
}
/** A server's snapshot is one. */
interface Toolbox {
    readonly name: string;
    readonly exposed: ExposedTools;
}
export declare function hitsOf({ name, exposed }: Toolbox): Hit[];
/** By the server's own name for it, with or without the server in front, or by its public name. */
export declare function findTool({ name, exposed: { tools } }: Toolbox, asked: string): Tool | undefined;
export declare function toolsNamed(servers: readonly Toolbox[], asked: string): Hit[];
/** The closest names, if any differ only in case, punctuation, a few letters or the server. */
export declare function similarTools(servers: readonly Toolbox[], asked: string): Hit[];
export {};
