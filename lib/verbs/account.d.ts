import type { Report, Scene } from './verb.ts';
export declare function login(scene: Scene, name: string, options: {
    browser: boolean;
    device?: boolean;
}): Promise<Report>;
/** A row that was removed or disabled leaves its sign-in behind, under its name. */
export declare function logout({ servers, host }: Scene, name: string): Promise<Report>;
/** All profiles of a dsh home share its sign-ins. */
export declare function logoutAll({ servers, host }: Scene): Promise<Report>;
