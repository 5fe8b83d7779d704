import type { Spec } from '../settings/schema.ts';
import { type FaultView } from '../fault/fault.ts';
import type { Host } from '../platform/host.ts';
type Stage = 'config' | 'spawn' | 'dns' | 'connect' | 'tls' | 'challenge' | 'metadata' | 'token' | 'handshake' | 'list';
export interface DiagnosisStep {
    stage: Stage;
    detail?: string;
    fault?: FaultView;
}
/** The steps up to the first fault. */
export declare function diagnose(spec: Spec, host: Host, signal: AbortSignal): Promise<DiagnosisStep[]>;
export {};
