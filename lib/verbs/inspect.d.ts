import type { Report, Scene } from './verb.ts';
export declare function list({ servers }: Scene): Report;
export declare function get({ servers }: Scene, name: string): Report;
export declare function tools({ servers }: Scene, name: string): Report;
export declare function reconnect(scene: Scene, name: string): Promise<Report>;
