import type { OAuthView } from '../connection/auth/oauth/oauth.ts';
import type { SignInLink } from '../connection/auth/sign-in-words.ts';
import type { CatalogReview } from '../consent/tool-changes/tool-baseline.ts';
import type { Catalog, ExposedTools } from '../catalog/catalog.ts';
import type { Words } from '../language/text.ts';
import type { Spec } from '../settings/schema.ts';
import type { Fault } from '../fault/fault.ts';
import type { Diagnostics } from '../connection/transport/diagnostics.ts';
import type { Workaround } from '../connection/transport/workarounds.ts';
import type { ProjectEntry } from '../consent/project-approval.ts';
import type { JsonObject } from '../platform/json/json.ts';
import type { State } from './state.ts';
export type ServerState = Exclude<State, {
    tag: 'not-started';
}>;
/** Where a server is written. */
export interface Origin {
    readonly kind: 'row' | 'configFile' | 'serversFile' | 'project' | 'otherPlugin';
    /** A running dsh does not say which file a row came from. */
    readonly file?: string;
    /** The profile that has the row. */
    readonly profile?: string;
}
export type Standing = 'runs'
/** By its own settings, or with its whole row. */
 | 'off' | 'invalid'
/** It is not a server: it stands for a file that cannot be used. */
 | 'unreadable'
/** Only dsh can work out its settings. */
 | 'unchecked'
/** A kind of place that comes first has the name. */
 | 'shadowed'
/** An earlier server in the same kind of place has the name. */
 | 'conflict' | 'unapproved' | 'refused'
/** It is only for other workspaces. */
 | 'elsewhere'
/** It is not shown: it is a copy of another, is another plugin's, or is left out of this run. */
 | 'hidden';
/** What the inventory says of a server. */
export interface Provenance {
    readonly origin: Origin;
    readonly standing: Standing;
    /** As they are written, also if they are not valid. They may hold secrets. */
    readonly settings: JsonObject;
}
export interface ServerSnapshot {
    readonly name: string;
    /** Absent for a server that is written nowhere, such as a URL that `doctor` tries. */
    readonly listed?: Provenance;
    /** False if it is switched off, or its settings cannot be used. Such a server has no tools, and does not hold its name. */
    readonly active: boolean;
    /** Absent if the settings are not valid, or could not be worked out. */
    readonly spec?: Spec;
    /** Remarks on the settings, and on the number of tools. */
    readonly warnings: readonly Words[];
    readonly state: ServerState;
    /** The fault of `state`, if it has one. */
    readonly fault?: Fault;
    /** All that the server listed last, now or in an earlier run. */
    readonly catalog?: Catalog;
    /** How `catalog` differs from what the user has approved. */
    readonly review: CatalogReview;
    /** The part of `catalog` that the model may use. */
    readonly exposed: ExposedTools;
    /** Whether its tools are on demand, by its own setting or because all servers have too many. */
    readonly onDemand?: boolean;
    /** Absent while the server has shown no sign of using OAuth. */
    readonly oauth?: OAuthView;
    /** The link of a local server's own sign-in, while that waits for the user. It is never for the model. */
    readonly printedLink?: SignInLink;
    /** The host to which credentials go over plain http, if they do. */
    readonly plainHttpHost?: string;
    /** Stands for the hosts, databases and accounts that its stored secrets name. Absent until those have been read. */
    readonly addresses?: string;
    readonly workarounds: readonly Workaround[];
    /** The workspace that a local server runs for, if it is that workspace's alone. */
    readonly workspace?: string;
    /** Where it runs instead, since the workspace is not trusted. */
    readonly privateFolder?: string;
    /** Says what data it has in folders of ours. A function, since that reads the disk. */
    readonly dataNotes?: () => Words[];
    /** The user's "no" that keeps it from running. That is no fault, but whoever tries to use it is told. */
    readonly refusal?: Fault;
    /** Its entry in the workspace's own file, while that lacks the user's approval. */
    readonly awaitedEntry?: ProjectEntry;
    /** The variables that a local server does not inherit because they are secrets. */
    readonly withheld?: readonly string[];
    /** What a local server printed besides its messages. */
    readonly output?: Readonly<Pick<Diagnostics, 'stderr' | 'noise'>>;
}
/** Whether the model needs `mcp_tool_search` and `mcp_call` for this server. */
export declare function loadsOnDemand({ onDemand, exposed }: ServerSnapshot): boolean;
/** The server as a model is told of it where nobody can be asked. */
export declare function unattended(snapshot: ServerSnapshot): ServerSnapshot;
