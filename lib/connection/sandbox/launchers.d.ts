export declare function userNpmrc(env: NodeJS.ProcessEnv): string;
export declare function cacheVariables(cache: string): Record<string, string>;
/** The hosts of the registries that this command line downloads from. None, unless it starts a launcher. */
export declare function registryHosts([command, ...args]: readonly string[], env: NodeJS.ProcessEnv): Promise<string[]>;
/**
 * A token in .npmrc can publish, and the registry is within reach. A proxy that it names is not.
 * The rest must stay: without it, npm would fetch a private name from the public registry.
 */
export declare function confinedNpmrc(npmrc: string): string;
