import type { Report, Scene } from './verb.ts';
export declare function list({ members }: Scene): Report;
export declare function get({ members }: Scene, name: string): Report;
export declare function tools({ members }: Scene, name: string): Report;
export declare function reconnect(scene: Scene, name: string): Promise<Report>;
