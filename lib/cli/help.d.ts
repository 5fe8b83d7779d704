export declare function helpText(name: string | undefined): string;
