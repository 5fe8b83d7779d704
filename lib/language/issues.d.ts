import type { Text, Words } from './text.ts';
export declare function asMessage(text: Text): string;
export declare function issueWords({ message }: {
    readonly message: string;
}): Words;
