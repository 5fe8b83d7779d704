import { type JsonObject } from '../../platform/json/json.ts';
import { type Document } from '../dialects/document.ts';
export declare const SERVERS_KEY = "mcpServers";
/** `servers` are by name. Throws a fault that names the line. */
export declare function parseServersText(path: string, text: string): {
    document: Document;
    servers: JsonObject;
};
