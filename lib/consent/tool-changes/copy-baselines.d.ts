export declare function copyBaselines(home: string, old: string, name: string): Promise<void>;
