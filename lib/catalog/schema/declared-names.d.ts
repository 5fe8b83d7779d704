import { type JsonObject } from '../../platform/json/json.ts';
import type { Aliases } from './aliases.ts';
/** What is known of one place in a tool's arguments. Each place is worked out once, however many values stand there. */
export declare class DeclaredNames {
    #private;
    readonly takesAnyName: boolean;
    private constructor();
    /** `schema` is the server's own, since a repair can hide that it takes further names. */
    static of(schema: JsonObject, aliases?: Aliases): DeclaredNames;
    get names(): string[];
    has(name: string): boolean;
    ofMember(name: string): DeclaredNames;
    get ofItems(): DeclaredNames;
}
