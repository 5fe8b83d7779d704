/** What the profile's package.json says once this copy is installed. */
export declare function ownSource(): string;
export declare function isCopySource(source: string | undefined): boolean;
export declare function isOwnSource(source: string | undefined): boolean;
export declare function copyInto(profileFolder: string): Promise<void>;
export declare function removeOtherCopies(profileFolder: string): Promise<void>;
