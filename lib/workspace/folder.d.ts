/**
 * The path without links, and in the file system's own letter case. Trust is given to this path and servers start in
 * it, so a link that is pointed elsewhere later takes no trust along.
 */
export declare function realFolder(path: string): string;
export declare const PROJECT_FILE = ".mcp.json";
export declare function projectFilePath(folder: string): string;
