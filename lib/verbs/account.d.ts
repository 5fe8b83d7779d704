import type { Report, Scene } from './verb.ts';
export declare function login(scene: Scene, name: string, options: {
    browser: boolean;
    device?: boolean;
}): Promise<Report>;
export declare function logout({ members, host }: Scene, name: string): Promise<Report>;
export declare function logoutAll({ members, host }: Scene): Promise<Report>;
