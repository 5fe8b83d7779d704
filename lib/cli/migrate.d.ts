import type { Report, Scene } from '../verbs/verb.ts';
export declare function migrate(scene: Scene, dryRun: boolean): Promise<Report>;
