import { variableKey } from '../../platform/system.js';
import { credentialVariables } from './credential-variables.js';
/** dsh's own variables, and those named like credentials, as the built-in bridge has it. */
const NEVER_INHERITED = /^DSH_|KEY|PASSWORD|SECRET|TOKEN/i;
/** The variables that this server would inherit, but that another row names as a credential. */
export function credentialsOfOthers(spec, host) {
    const own = [...credentialVariables(spec), ...Object.keys(spec.env)].map(variableKey);
    const named = [...host.credentialVariables].map(variableKey).filter(name => !own.includes(name));
    return Object.keys(host.environment()).filter(name => named.includes(variableKey(name)) && !NEVER_INHERITED.test(name));
}
export function isInherited(name, withheld) {
    return !NEVER_INHERITED.test(name) && !withheld.includes(name);
}
