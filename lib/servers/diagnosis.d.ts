import type { FaultView } from '../fault/fault.ts';
import type { Text, Words } from '../language/text.ts';
type ReachStage = 'config' | 'spawn' | 'dns' | 'connect' | 'tls';
/** `assertion` is a workload's. `provider`, `identity` and `policy` are those of the enterprise grant. */
type SignInStage = 'challenge' | 'metadata' | 'assertion' | 'provider' | 'identity' | 'policy' | 'token' | 'dpop';
export type Stage = ReachStage | SignInStage | 'handshake' | 'list';
export interface DiagnosisStep {
    stage: Stage;
    detail?: Words;
    fault?: FaultView<Text>;
}
export {};
