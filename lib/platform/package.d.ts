export declare const PACKAGE: {
    readonly name: string;
    readonly version: string;
};
export declare const PACKAGE_FOLDER: string;
export declare const LIB_FOLDER: string;
