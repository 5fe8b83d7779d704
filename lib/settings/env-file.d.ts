export declare function readEnvFile(path: string): Promise<Record<string, string>>;
