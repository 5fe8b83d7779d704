import { credentialVariables } from './credential-variables.js';
/** dsh's own variables, and those named like credentials, as the built-in bridge has it. */
const NEVER_INHERITED = /^DSH_|KEY|PASSWORD|SECRET|TOKEN/i;
/** On Windows, the case of a variable's name does not matter. */
const fold = (name) => (process.platform === 'win32' ? name.toUpperCase() : name);
/** The variables that this server would inherit, but that another row names as a credential. */
export function credentialsOfOthers(spec, host) {
    const own = [...credentialVariables(spec), ...Object.keys(spec.env)].map(fold);
    const named = [...host.credentialVariables].map(fold).filter(name => !own.includes(name));
    return Object.keys(host.environment()).filter(name => named.includes(fold(name)) && !NEVER_INHERITED.test(name));
}
export function isInherited(name, withheld) {
    return !NEVER_INHERITED.test(name) && !withheld.includes(name);
}
