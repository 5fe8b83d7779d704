export declare const PACKAGE: {
    readonly name: string;
    readonly version: string;
};
