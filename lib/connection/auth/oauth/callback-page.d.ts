import { type Words } from '../../../language/text.ts';
export declare const PAGE_HEADERS: {
    'content-type': string;
    'content-security-policy': string;
    'referrer-policy': string;
    'cache-control': string;
    connection: string;
};
export declare function page(title: Words, text: Words, dictionary?: Readonly<Record<string, string>>): string;
