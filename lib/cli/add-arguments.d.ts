import { type Options } from '../commands/command.ts';
export declare const DRY_RUN: Options;
/** `add-json` takes these too. */
export declare const NEW_SERVER_OPTIONS: Options;
export declare const ADD_OPTIONS: Options;
/** Words of a server's command line that may have been meant for us. */
export declare function misplacedOptions(commandLine: readonly string[]): string[];
/**
 * Divides the arguments of `add` into ours and a server's command line, which starts with `--` if the user wrote that
 * before it. Any other command's arguments are all ours.
 */
export declare function splitAtCommand(args: string[], common: Options): {
    own: string[];
    rest: string[];
};
