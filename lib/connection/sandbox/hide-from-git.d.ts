export declare function setHiddenFromGit(path: string, isHidden: boolean): void;
