import type { Slip } from '../commands/slip.ts';
import type { FaultView } from '../fault/fault.ts';
import type { ConversationRequests } from './conversation-protocol.ts';
import type { Action, EditedField, EditedRow, FormEdit } from './requests.ts';
import type { Field, SettingKey } from './settings/fields.ts';
/** The name of the page's route on dsh's channel. */
export declare const CHANNEL = "mcp-client-plus";
/** Stands for a secret. */
export declare const BULLETS = "\u2022\u2022\u2022\u2022\u2022\u2022";
/** What an action is for. With a `folder`, it is a server of that folder's own .mcp.json. */
export interface Subject {
    name: string;
    folder?: string;
}
/** The same text for the same target. Servers of several projects, and one of the user's own, can share a name. */
export declare function subjectOf({ name, folder }: Subject): string;
export interface Requests extends ConversationRequests {
    overview: {
        params: object;
        result: Overview;
    };
    /** False if `/mcp` is another plugin's. */
    ownsCommand: {
        params: object;
        result: boolean;
    };
    /** What to call the tools whose public names cannot be read, by those names. */
    toolTitles: {
        params: object;
        result: Record<string, string>;
    };
    /** Null if there is no such server. */
    server: {
        params: {
            name: string;
        };
        result: ServerDetail | null;
    };
    tools: {
        params: {
            name: string;
        };
        result: {
            tools: ToolSummary[];
            skills: SkillSummary[];
            changes?: ToolChanges;
        } | null;
    };
    /** The best of the tools that match, from all servers. */
    search: {
        params: {
            query: string;
        };
        result: {
            hits: {
                server: string;
                tool: ToolSummary;
            }[];
            count: number;
        };
    };
    /** Its last lines, oldest first. They are masked. */
    log: {
        params: {
            name: string;
        };
        result: {
            at: string;
            source: string;
            text: string;
        }[];
    };
    imports: {
        params: object;
        result: Imports;
    };
    permissions: {
        params: object;
        result: Permissions;
    };
    /** How many servers of projects need the user: for a decision, a sign-in or another fix. */
    waitingProjects: {
        params: object;
        result: number;
    };
    start: {
        params: {
            action: Action;
        };
        result: Progress;
    };
    progress: {
        params: {
            id: string;
        };
        result: Progress;
    };
    /** Answers the sign-in of this server with the address that the browser ended on. With none, cancels it. */
    answer: {
        params: Subject & {
            address?: string;
        };
        result: null;
    };
}
export type { Action, EditedField, EditedRow, FormEdit, SettingKey, Slip };
/** These may take minutes, so they hold up no other action. A server has one at a time. */
export declare function isAboutConnection({ type }: Action): boolean;
export type Reply<Result> = {
    result: Result;
} | {
    problem: Problem;
};
export type Problem = {
    fault: FaultView;
} | {
    message: string;
} | {
    refusal: Refusal;
    terminal?: TerminalLines;
};
/** The words after `dsh-mcp`, not yet quoted. */
export type TerminalLines = readonly (readonly string[])[];
export type Refusal = 
/** The action is only for a channel that has a login. */
'needs-login'
/** The page could not show all that would be approved. */
 | 'masked'
/** Neither the page nor a line that it may show can make this change. */
 | 'edit-by-hand' | 'busy' | 'changed-again' | 'outcome-lost' | 'example-value' | 'empty-secret' | 'broken-secret' | 'repeated-name' | Slip;
/** An action may take minutes, and a browser has few connections, so no request waits for one to end. */
export interface Progress {
    id: string;
    /** Absent while the action is under way. */
    outcome?: Outcome;
}
export interface Success {
    done: Done;
    /** Of the servers that were added or renamed, or that shared the sign-in that has ended. */
    names?: readonly string[];
    /** What the command said besides. */
    notes?: readonly string[];
}
export type Outcome = Success | {
    problem: Problem;
};
export type Done = 'signed-in' | 'cancelled' | 'revoked' | 'not-revoked' | 'not-signed-in' | 'connected' | 'added' | 'removed' | 'enabled' | 'disabled' | 'changed' | 'switched'
/** The file was written, but the running servers stayed as they were. */
 | 'only-saved' | 'approved' | 'disallowed' | 'trusted' | 'untrusted' | 'entry-approved' | 'entry-refused';
export interface Overview {
    /** By name, so that no change of state moves one. A file's fault comes first. */
    servers: ServerSummary[];
    /** What all of them add to each request to the model. */
    promptBytes: number;
    /** Whether dsh makes a browser log in. If not, any program on this machine can send what the page sends. */
    hasLogin: boolean;
    /** What to type in a terminal before the name of a command. */
    cli: string;
    /** Whether that terminal is one of Windows. */
    onWindows: boolean;
}
export type PageState = 'connecting' | 'connected' | 'idle' | 'reconnecting' | 'needs-auth' | 'failed' | 'disabled';
export interface ServerSummary {
    name: string;
    state: PageState;
    /** Its URL or its command line, with secrets hidden and paths shortened. */
    target?: string;
    /** False if it is off, or its settings cannot be used. */
    active: boolean;
    /** Another server has its name, so every command would reach that one. */
    shadowed: boolean;
    /** It is not a server, and stands for the fault of servers.json. */
    isFileFault: boolean;
    toolCount: number;
    fault?: FaultView & {
        needsSignIn: boolean;
    };
    retryInSeconds?: number;
    hasHeldChanges: boolean;
    /** Whether the settings of a hosted server hold or name a key. */
    hasKey: boolean;
    /** Absent if it does not use OAuth. */
    signedIn?: boolean;
    /** The action on its connection that is under way, from this page or another. */
    running?: Action['type'];
    signInStep?: SignInStep;
}
/** What a sign-in that is under way needs from the user. */
export interface SignInStep {
    url: string;
    userCode?: string;
    askedAgain?: 'wrong-address' | 'scope-refused';
    /** Present if a local server printed the link. */
    printed?: {
        takesAddress: boolean;
    };
    /** No action shows this link yet, so there is nothing to answer. `login`: one must be started, or the server's time runs out. */
    unanswerable?: {
        login: boolean;
    };
}
export interface ServerDetail {
    /** Where its settings are written. */
    origin: {
        kind: 'row' | 'configFile' | 'serversFile';
        place: string;
    };
    transport: string;
    protocolVersion?: string;
    scopes: string[];
    warnings: string[];
    promptBytes: number;
    /** It would run in a workspace, if that were trusted. */
    inPrivateFolder: boolean;
    /** A sign-in is stored under its name, even if it is switched off. */
    hasSignIn: boolean;
    form: Form;
}
export interface Form {
    /** One for each key that a server can have. */
    settings: Setting[];
    strays: Stray[];
}
export interface Setting extends Field {
    /** None if it is not set. Only a list or a map has several. */
    rows: Row[];
    isInvalid: boolean;
    /** An edit is taken only while this is the same. */
    stamp: string;
}
export interface Row {
    /** In a map. */
    name?: string;
    /** Bullets stand for its secrets. */
    text: string;
    secrets: Secret[];
}
export interface Secret {
    /** What stands for it in the text. */
    label: string;
    /** Present if it comes from a variable. */
    variable?: string;
    isSet: boolean;
    canReplace: boolean;
}
/** A key that is no setting, or whose value no field can show. That value may be a secret, so it is left out. */
export interface Stray {
    key: string;
    label: string;
    /** The key that it is a slip for. */
    meant?: string;
    /** False if it is only ignored. */
    isFault: boolean;
}
export interface ToolSummary {
    name: string;
    /** The name without characters that could disguise it. */
    label: string;
    description: string;
    readOnly: boolean;
    state: 'direct' | 'on-demand' | 'held' | 'off' | 'off-by-pattern';
    promptBytes: number;
}
export type SkillSummary = Pick<ToolSummary, 'name' | 'description'>;
/** Each value is quoted whole, with invisible characters spelled out. */
export interface Difference {
    before?: string;
    after: string;
}
export type ToolField = 'description' | 'inputSchema' | 'outputSchema' | 'readOnly' | 'needsTasks';
export interface ToolChanges {
    id: string;
    /** Whether they wait for approval. If not, they are the last changes, and are in use. */
    held: boolean;
    tools: {
        name: string;
        kind: 'added' | 'changed' | 'removed';
        fields: (Difference & {
            key: ToolField;
        })[];
    }[];
    instructions?: Difference;
}
/** A server of another client. Its settings are masked. */
export interface ImportCandidate {
    id: string;
    name: string;
    client: string;
    place: string;
    details: readonly string[];
    skipped?: string;
    fault?: FaultView;
}
export interface Imports {
    candidates: readonly ImportCandidate[];
    /** Of files that could not be read. */
    faults: readonly FaultView[];
}
/** All that the user has allowed. */
export interface Permissions {
    tools: AllowedTools[] | {
        problem: Problem;
    };
    bySettings: AllowedBySetting[];
    folders: Folder[] | {
        problem: Problem;
    };
}
/** The tools of one server that were allowed for the same place. */
export interface AllowedTools extends Subject {
    /** The id of the one conversation in which they are allowed. */
    conversation?: string;
    tools: {
        name: string;
        label: string;
        underReadOnly: boolean;
        inPlanMode: boolean;
        /** False if the tool or the server has changed since. */
        holds: boolean;
    }[];
}
export interface AllowedBySetting {
    name: string;
    key: 'toolApproval' | 'allowTools';
    /** The patterns of `allowTools`. */
    patterns: string;
}
export interface Folder {
    path: string;
    label: string;
    trust: 'trusted' | 'refused' | 'undecided';
    /** The folder above it that the decision was made for. */
    decidedFor?: string;
    /** The decision also holds for its subfolders and worktrees. */
    coversRepository: boolean;
    servers: ProjectServer[];
}
/** An entry of a workspace's own .mcp.json. */
export interface ProjectServer {
    name: string;
    digest: string;
    approval: 'approved' | 'refused' | 'changed' | 'new';
    /** As JSON, with invisible characters spelled out. */
    settings: string;
    isMasked: boolean;
    effect: 'runs' | 'runsInSandbox' | 'connects';
    variables: readonly string[];
    /** Why it cannot be approved. */
    fault?: FaultView;
    /** Why it would not run if it were approved: its file switches it off, or a server of the user's has its name. */
    obstacle?: 'off' | 'shadowed';
    /** Present while it is approved, and a conversation of its workspace has it. */
    live?: Pick<ServerSummary, 'state' | 'fault' | 'signedIn' | 'signInStep' | 'running'>;
}
