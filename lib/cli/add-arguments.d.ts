import { type ParseArgsOptionsConfig } from 'node:util';
export declare const ADD_FLAGS: {
    readonly set: {
        readonly type: 'string';
        readonly multiple: true;
    };
    readonly transport: {
        readonly type: 'string';
        readonly short: 't';
    };
    readonly scope: {
        readonly type: 'string';
        readonly short: 's';
    };
    readonly env: {
        readonly type: 'string';
        readonly multiple: true;
        readonly short: 'e';
    };
    readonly header: {
        readonly type: 'string';
        readonly multiple: true;
        readonly short: 'H';
    };
    readonly url: {
        readonly type: 'string';
    };
    readonly 'client-secret': {
        readonly type: 'boolean';
    };
    readonly 'no-login': {
        readonly type: 'boolean';
    };
    readonly 'no-browser': {
        readonly type: 'boolean';
    };
    readonly 'dry-run': {
        readonly type: 'boolean';
    };
};
export declare const ADD_HELP: string[];
/**
 * Divides the arguments of `add` into ours and a server's command line. dsh swallows `--`, so all from the command on is
 * the command's own, with or without it. Any other command's arguments are all ours.
 */
export declare function splitAtCommand(args: string[], common: ParseArgsOptionsConfig): {
    own: string[];
    rest: string[];
};
/** Words of a server's command line that were probably meant for us. `docker run` has an `-e` of its own. */
export declare function misplacedOptions(commandLine: readonly string[]): string[];
