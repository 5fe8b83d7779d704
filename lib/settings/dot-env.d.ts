export declare function dotEnvPath(folder: string): string;
/** A file that cannot be read has no variables. */
export declare function readDotEnv(folder: string): Promise<NodeJS.Dict<string>>;
