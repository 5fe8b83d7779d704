import { type Report, type Scene } from '../verbs/verb.ts';
export declare const isUrl: (word: string) => boolean;
export declare function add(scene: Scene, [name, target, ...args]: [string, string, ...string[]], sets: string[], dryRun: boolean): Promise<Report>;
