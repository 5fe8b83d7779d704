import { type Command, type Flags } from './command.ts';
import type { EditOptions } from './edit/edit-report.ts';
export declare const SCOPE_FLAG: {
    readonly scope: {
        readonly type: 'string';
        readonly short: 's';
    };
};
export declare function editOptions(flags: Flags): EditOptions;
export declare const SHARED_COMMANDS: Record<string, Command>;
