import { scopeList } from '../../connection/auth/oauth/scope-list.js';
import { lacksTasks, NEEDS_TASKS } from '../../catalog/catalog.js';
import { unmatchedGlobNotes } from '../../catalog/tool-filter.js';
import { authMode, needsNoUser } from '../../settings/spec.js';
import { describeFault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { promptCost } from './prompt-cost.js';
/** A server decides how long its lists are, so a view shows only their start. */
const MAX_LISTED = 20;
function names(list) {
    const shown = list.slice(0, MAX_LISTED).map(name => excerpt(name, 64));
    return list.length > MAX_LISTED ? [...shown, `and ${list.length - MAX_LISTED} more`] : shown;
}
export function changeView({ at, added, changed, removed, instructions }) {
    const lists = { added: names(added), changed: names(changed.map(({ name }) => name)), removed: names(removed) };
    return { at: new Date(at).toISOString(), ...lists, instructions };
}
function signInView({ grant, serverGrant, identityProvider, store, redirectUri }) {
    const { server, tokens, requestedScope } = serverGrant ?? {};
    return {
        issuer: server && excerpt(server.issuer),
        requestedScopes: scopeList(excerpt(requestedScope ?? '', 1000)),
        // A reply without a scope grants what was asked (RFC 6749, section 5.1).
        grantedScopes: scopeList(excerpt((tokens && (tokens.scope ?? requestedScope)) ?? '', 1000)),
        expiresAt: tokens?.expiresAt === undefined ? undefined : new Date(tokens.expiresAt).toISOString(),
        refreshable: store === 'memory' || grant?.tokens?.refresh !== undefined,
        store: grant && store,
        dpop: tokens?.type && true,
        identityProvider: identityProvider && excerpt(identityProvider),
        redirectUri,
    };
}
function warningsOf(snapshot) {
    const { spec, state, catalog, review, oauth, plainHttpHost, refusal, warnings } = snapshot;
    const tokens = oauth?.grant?.tokens;
    const skipped = catalog?.skipped.length ?? 0;
    const { listFault, signInFault } = state.tag === 'connected' ? state : {};
    const unrunnable = catalog?.tools.filter(tool => lacksTasks(tool, catalog)).map(({ name }) => name) ?? [];
    const toolNames = catalog?.tools.map(({ name }) => name);
    return [
        ...warnings,
        ...(catalog?.notes ?? []),
        ...(spec && toolNames ? unmatchedGlobNotes(spec, toolNames) : []),
        unrunnable.length > 0 && `cannot be run: ${names(unrunnable).join(', ')} (each ${NEEDS_TASKS})`,
        review.problem,
        refusal && `${refusal.message}. To change that, ${refusal.fix}`,
        plainHttpHost &&
            `credentials go to ${plainHttpHost} over plain http, where others on the network can read them; use https if the server offers it`,
        skipped > MAX_LISTED && `${skipped} tools were skipped in all`,
        listFault && `the tool list is out of date (${describeFault(listFault)})`,
        signInFault && `some tools need a sign-in (${describeFault(signInFault)})`,
        tokens?.expiresAt !== undefined &&
            !tokens.refresh &&
            !(spec && needsNoUser(spec.oauth)) &&
            'the provider gave no refresh token, so the sign-in ends when its token does; it may want prompt: consent or access_type: offline in oauth.authorizationParams',
    ].filter(warning => typeof warning === 'string');
}
function configured(spec) {
    if (!spec)
        return { transport: 'unknown', auth: 'none' };
    const mode = authMode(spec);
    return {
        transport: spec.transport ?? (spec.command ? 'stdio' : 'streamable-http'),
        auth: mode === 'auto' ? 'none' : mode,
    };
}
export function statusOf(snapshot) {
    const { name, state, fault, spec, catalog, review, exposed, oauth } = snapshot;
    const negotiated = state.tag === 'connected' ? state.negotiated : undefined;
    const { transport, auth } = configured(spec);
    const warnings = warningsOf(snapshot);
    const status = {
        name,
        state: state.tag,
        transport: negotiated?.transport ?? transport,
        auth: oauth ? 'oauth' : auth,
        toolCount: exposed.tools.size,
        skills: exposed.skills.length > 0 ? names(exposed.skills.map(skill => skill.name)) : undefined,
        fault: fault?.toJSON(),
        ...(state.tag === 'reconnecting' && {
            attempt: state.failures + 1,
            retryInMs: Math.max(0, Math.round((state.retryAt ?? 0) - performance.now())),
        }),
        protocolVersion: negotiated?.protocolVersion,
        onDemand: snapshot.onDemand || undefined,
        promptCost: promptCost(snapshot),
        workspace: snapshot.workspace,
        privateFolder: snapshot.privateFolder,
        signIn: oauth && signInView(oauth),
        skipped: catalog?.skipped.length ? catalog.skipped.slice(0, MAX_LISTED) : undefined,
        held: review.held && changeView(review.held),
        lastChange: review.lastChange && changeView(review.lastChange),
        warnings: warnings.length > 0 ? warnings : undefined,
    };
    // The host refuses a value with undefined members.
    return JSON.parse(JSON.stringify(status));
}
/** The status for a user: its words can still be put into their language. As JSON it is the same. */
export function statusForUser(snapshot) {
    return { ...statusOf(snapshot), ...(snapshot.fault && { fault: snapshot.fault.words }) };
}
