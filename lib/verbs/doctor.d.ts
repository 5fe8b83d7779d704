import { type Report, type Scene } from './verb.ts';
export declare function doctor(scene: Scene, subject: string | undefined): Promise<Report>;
