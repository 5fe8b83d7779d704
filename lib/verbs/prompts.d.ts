import { type Report, type Scene } from './verb.ts';
export declare function prompts(scene: Scene, name: string): Promise<Report>;
export declare function splitPair(pair: string): [key: string, value: string];
/** The report's lines are the prompt's text and nothing else. */
export declare function prompt(scene: Scene, name: string, promptName: string, pairs: readonly string[]): Promise<Report>;
