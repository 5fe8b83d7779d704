/** Every match, in order. Relative folders on PATH are left out. */
export declare function programsOnPath(name: string, env?: NodeJS.ProcessEnv): string[];
