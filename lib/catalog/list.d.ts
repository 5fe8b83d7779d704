import type { Spec } from '../settings/schema.ts';
import type { Connection } from '../connection/transport/connection.ts';
import type { PrintedSignIn } from '../connection/transport/printed-sign-in.ts';
import type { Catalog } from './catalog.ts';
export declare function listCatalog(connection: Connection, spec: Spec, signIn: PrintedSignIn, signal: AbortSignal): Promise<Catalog>;
