import type { Report, Scene } from '../verbs/verb.ts';
export declare function remove(scene: Scene, name: string, dryRun: boolean): Promise<Report>;
export declare function removeAll(scene: Scene, dryRun: boolean): Promise<Report>;
