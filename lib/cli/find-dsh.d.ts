/** `cwd` must not be a project's folder, whose `.npmrc` and `node_modules` would steer npx. */
export declare function findDsh(cwd: string, signal: AbortSignal): Promise<string | undefined>;
