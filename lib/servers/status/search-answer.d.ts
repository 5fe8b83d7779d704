import type { Hit } from '../../catalog/lookup.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import type { ServerSnapshot } from '../snapshot.ts';
export declare const MAX_HITS = 50;
interface FoundTool {
    server: string;
    tool: string;
    description: string;
    inputSchema?: JsonObject;
}
export interface SearchAnswer {
    tools: FoundTool[];
    /** How many tools match, shown or not. */
    total: number;
    /** A sentence for each name that was asked for and not found. */
    misses: string[];
    troubled: {
        server: string;
        searched: boolean;
        why: string;
    }[];
}
export declare function shortHits(hits: readonly Hit[], servers: readonly ServerSnapshot[]): FoundTool[];
export declare const rankedHits: (hits: readonly Hit[], servers: readonly ServerSnapshot[]) => FoundTool[];
export declare const exactHits: (hits: readonly Hit[], servers: readonly ServerSnapshot[]) => FoundTool[];
export declare function searchText(answer: SearchAnswer): string;
export {};
