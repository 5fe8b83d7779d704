import { isObject } from '../../platform/json/json.js';
import { isLoopback } from './address.js';
import { proxyFromEnvironment } from './proxy-variables.js';
/**
 * A plain Agent ignores the proxy variables. dsh's proxy policy is an Agent too, but dsh writes that policy to the
 * variables. An EnvHttpProxyAgent reads them, but not ALL_PROXY, or the ranges in NO_PROXY.
 */
const YIELD_TO_VARIABLES = ['Agent', 'EnvHttpProxyAgent'];
function globalDispatcher(version) {
    return globalThis[Symbol.for(`undici.globalDispatcher.${version}`)];
}
/** Whether an Agent has no settings, like the one that Node makes for itself. undici keeps them under symbols. */
function hasNoSettings(agent) {
    const field = (name) => Object.getOwnPropertySymbols(agent).flatMap(key => (key.description === name ? [Reflect.get(agent, key)] : []))[0];
    const [factory, options] = [field('factory'), field('options')];
    const isDefault = (value) => value === undefined || value === Infinity;
    return (typeof factory === 'function' &&
        factory.name === 'defaultFactory' &&
        isObject(options) &&
        Object.values(options).every(isDefault));
}
/**
 * The global dispatcher that the host installed, in the form that every version of Node has.
 * Node's own does not count: it would stop connecting after 10 s, whatever `connectTimeoutMs` says.
 */
export function hostDispatcher() {
    const dispatcher = globalDispatcher(1);
    if (!dispatcher)
        return undefined;
    // undici 8, and so Node 26, keeps the dispatcher itself under version 2, and a wrapper of it under version 1.
    const inner = (dispatcher.constructor.name === 'Dispatcher1Wrapper' && globalDispatcher(2)) || dispatcher;
    const className = inner.constructor.name;
    return className === 'Agent' && hasNoSettings(inner) ? undefined : { dispatcher, className };
}
/** `hostClass` is the class name of the host's dispatcher, if it has one. */
export function chooseRoute(url, { proxy, tls }, hostClass, env) {
    if (proxy)
        return proxy;
    if (proxy === false || isLoopback(url.hostname))
        return 'direct';
    // The host's dispatcher cannot take our certificates.
    if (hostClass === undefined || tls.ca || tls.cert)
        return proxyFromEnvironment(url, env) || 'direct';
    if (!YIELD_TO_VARIABLES.includes(hostClass))
        return 'host';
    const fromVariables = proxyFromEnvironment(url, env);
    return fromVariables === false ? 'direct' : (fromVariables ?? 'host');
}
