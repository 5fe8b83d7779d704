import type { HttpAccess } from '../connection/auth/access.ts';
import type { Host } from '../platform/host.ts';
import type { Spec } from '../settings/schema.ts';
import type { DiagnosisStep } from './diagnosis.ts';
/** `attempt` runs at the same time, and may get the token that the last steps tell of. */
export declare function signInSteps(spec: Spec, host: Host, access: HttpAccess, attempt: Promise<unknown>, signal: AbortSignal): Promise<DiagnosisStep[]>;
