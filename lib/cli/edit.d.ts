import { type Profile } from '../profile/profile.ts';
import type { Report, Scene } from '../verbs/verb.ts';
/** Saves the edited file, and reports that. */
export declare function finish(profile: Profile, scene: Scene, dryRun: boolean, done: string, details: string[]): Promise<Report>;
export declare function requirePackage({ name, folder }: Profile): void;
