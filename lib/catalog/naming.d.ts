export declare function publicName(server: string, raw: string): string;
