import type { Host } from '../../platform/host.ts';
import type { Provenance } from '../../servers/snapshot.ts';
import type { Form } from '../protocol.ts';
export declare function formOf(host: Host, name: string, listed: Provenance): Promise<Form>;
