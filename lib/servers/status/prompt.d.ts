import type { ServerSnapshot } from '../snapshot.ts';
/** What the system prompt holds. Each map has one text for a server, by its name. */
export interface ServerTexts {
    readonly instructions: ReadonlyMap<string, string>;
    readonly toolNames: ReadonlyMap<string, string>;
}
export declare function serverTexts(servers: readonly ServerSnapshot[]): ServerTexts;
export declare function systemText({ instructions, toolNames }: ServerTexts): string;
/** Whether `sent` has instructions that a server no longer gives. The model must not go on reading those. */
export declare function hasWithdrawnInstructions(sent: ServerTexts, now: ServerTexts): boolean;
/** What is new since the system prompt was sent. */
export declare function updatesText(sent: ServerTexts, now: ServerTexts): string;
export declare function noticesText(servers: readonly ServerSnapshot[]): string;
