import type { Spec } from '../settings/schema.ts';
import type { Host } from '../platform/host.ts';
import type { DiagnosisStep } from './diagnosis.ts';
/** The steps up to the first fault. */
export declare function diagnose(spec: Spec, host: Host, signal: AbortSignal): Promise<DiagnosisStep[]>;
