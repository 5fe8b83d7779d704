// Servers as the page shows them.
import { toolFilter } from '../catalog/tool-filter.js';
import { allowed } from '../commands/allowed.js';
import { writtenSecrets } from '../settings/secrets/configured-secrets.js';
import { excerpt } from '../fault/redact.js';
import { promptBytes, promptCost, toolCost } from '../servers/status/prompt-cost.js';
import { statusOf } from '../servers/status/view.js';
import { faultForUser, problemOf } from './problem.js';
import { changesOf } from './tool-changes.js';
import { isOffByPattern } from './tool-switch.js';
const MAX_NAME_LENGTH = 128;
const MAX_DESCRIPTION_LENGTH = 400;
function printedStep({ printedLink, state }) {
    const unanswerable = { login: state.tag !== 'connected' };
    return printedLink && { ...printedLink, printed: { takesAddress: false }, unanswerable };
}
export function serverSummaryOf(snapshot, job, shadowed) {
    const { name, spec, state, oauth, active, review } = snapshot;
    const { toolCount, retryInMs } = statusOf(snapshot);
    const fault = state.tag === 'connected' ? state.signInFault : snapshot.fault;
    return {
        name,
        state: state.tag === 'removed' || state.tag === 'unchecked' ? 'disabled' : state.tag,
        target: spec && excerpt(writtenSecrets(spec).maskFault(spec.command ?? spec.url)),
        isLocal: spec?.command !== undefined,
        active,
        shadowed,
        isFileFault: snapshot.listed?.standing === 'unreadable',
        toolCount,
        fault: fault && { ...faultForUser(fault), needsSignIn: fault.remedy === 'sign-in' },
        retryInSeconds: retryInMs ? Math.ceil(retryInMs / 1000) : undefined,
        hasHeldChanges: review.held !== undefined,
        inEmptyFolder: snapshot.privateFolder !== undefined,
        signedIn: oauth && oauth.grant?.tokens !== undefined,
        running: job?.action.type,
        signInStep: job?.signInStep ?? printedStep(snapshot),
    };
}
export function troubledFirst(servers) {
    const rank = ({ fault, signInStep, hasHeldChanges }) => fault || signInStep || hasHeldChanges ? 0 : 1;
    return servers.toSorted((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, 'en', { numeric: true }));
}
function toolsOf({ spec, catalog, exposed }) {
    if (!spec || !catalog)
        return [];
    const keptOutBy = toolFilter(spec);
    const isLocked = isOffByPattern(spec);
    const stateOf = (name) => {
        if (exposed.tools.has(name))
            return exposed.direct.has(name) ? 'direct' : 'on-demand';
        if (!keptOutBy(name))
            return 'held';
        return isLocked(name) ? 'off-by-pattern' : 'off';
    };
    return catalog.tools.map(tool => ({
        name: tool.name,
        label: excerpt(tool.name, MAX_NAME_LENGTH),
        description: excerpt(tool.description, MAX_DESCRIPTION_LENGTH),
        readOnly: tool.readOnly,
        state: stateOf(tool.name),
        promptBytes: exposed.tools.has(tool.name) ? toolCost(exposed, tool).promptBytes : 0,
    }));
}
async function allowedOf(context, name) {
    const { json } = await allowed(context, name);
    return json.allowed.map(({ tool, underReadOnly, state }) => ({
        name: tool,
        label: excerpt(tool, MAX_NAME_LENGTH),
        underReadOnly,
        holds: state === 'holds',
    }));
}
export async function detailOf(context, snapshot) {
    const status = statusOf(snapshot);
    const { transport, protocolVersion, signIn, warnings = [], skipped = [] } = status;
    return {
        transport,
        protocolVersion,
        scopes: signIn?.grantedScopes ?? [],
        warnings: [
            ...warnings,
            ...(snapshot.dataNotes?.() ?? []),
            ...skipped.map(({ name, reason }) => `skipped ${name}: ${reason}`),
        ],
        promptBytes: promptBytes(promptCost(snapshot)),
        tools: toolsOf(snapshot),
        changes: changesOf(snapshot),
        allowed: await allowedOf(context, snapshot.name).catch((error) => ({ problem: problemOf(error) })),
    };
}
