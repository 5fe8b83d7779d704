export declare function count(n: number, noun: string): string;
