export declare function scopeList(...scopes: (string | undefined)[]): string[];
