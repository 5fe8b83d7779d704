/** For a key of ours, the keys of other clients that decide the same thing in any file. */
export declare const OTHER_SPELLINGS: {
    disabled: string[];
    url: string[];
    transport: string[];
    env: string[];
    includeTools: string[];
    excludeTools: string[];
    askTools: string[];
};
