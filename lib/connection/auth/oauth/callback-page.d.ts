export declare const PAGE_HEADERS: {
    'content-type': string;
    'content-security-policy': string;
    'referrer-policy': string;
    'cache-control': string;
    connection: string;
};
export declare function page(title: string, text: string): string;
