// A local server that follows the workspace, as one workspace has it. Each command goes to that workspace's copy.
import { NO_TOOLS } from '../../catalog/catalog.js';
import { describeFault, Fault } from '../../fault/fault.js';
import { realPath } from '../../platform/paths.js';
import { abortable, ignore } from '../../platform/time.js';
import { askOnce, folderQuestion } from '../../consent/folders/ask.js';
import { shownFolder } from '../../consent/folders/folder.js';
import { withTrustAsSuspect } from '../../consent/folders/untrusted.js';
import { dataNotes, withFolderNotes } from './folder-notes.js';
import { PLACE_CHANGED, specAt } from './workspace-pool.js';
/** The places that stderr has named as a reason why a server does not run. */
const reported = new WeakSet();
export class WorkspaceServer {
    name;
    #pool;
    /** Undefined for the server as a whole, which is what a row holds. */
    #workspace;
    #views;
    constructor(pool, workspace, views = new Map()) {
        this.name = pool.spec.serverName;
        this.#pool = pool;
        this.#workspace = workspace;
        this.#views = views.set(workspace, this);
    }
    /** The server as a whole has the tools of all workspaces. It is in trouble only if it is so wherever it can run. */
    get snapshot() {
        if (this.#workspace !== undefined)
            return this.#snapshotIn(this.#workspace);
        const all = this.#workspaces.map(workspace => ({ workspace, snapshot: this.#snapshotIn(workspace) }));
        const possible = all.filter(({ workspace }) => this.#canRunIn(workspace)).map(({ snapshot }) => snapshot);
        const shown = possible.findLast(({ fault }) => !fault) ?? possible.at(-1) ?? this.#stopped;
        const notes = all.flatMap(({ workspace, snapshot: { fault, refusal = fault } }) => refusal && refusal !== shown.fault ? `in ${shownFolder(workspace)}: ${describeFault(refusal)}` : []);
        return { ...shown, ...this.#pool.tools.listing, warnings: [...shown.warnings, ...notes] };
    }
    forWorkspace(workspace) {
        return this.#views.get(workspace) ?? new WorkspaceServer(this.#pool, workspace, this.#views);
    }
    start(options) {
        return this.#pool.start(options);
    }
    async enter(decider) {
        const workspace = this.#ownWorkspace;
        await this.#pool.enter(workspace);
        // It has no tools here, so no call would bring the question.
        if (decider && this.#placeOf(workspace).kind === 'undecided') {
            await this.askToRun(decider);
            await this.#pool.enter(workspace);
        }
        const place = this.#placeOf(workspace);
        if (place.kind !== 'undecided' || reported.has(place))
            return;
        reported.add(place);
        this.#pool.hooks.host.warn(`${this.name} [failed] ${describeFault(place.why)}`);
    }
    async askToRun(decider) {
        const [workspace, { trust, hooks }] = [this.#workspace, this.#pool];
        if (workspace === undefined)
            return;
        const copy = this.#pool.copyFor(workspace);
        if (copy?.place.kind === 'workspace' && this.#pool.isInPlace(workspace, copy))
            return;
        await askOnce(trust, folderQuestion(hooks.host, realPath(workspace), this.name), decider);
    }
    connect(signal) {
        return this.#useEach(server => server.connect(signal));
    }
    reconnect(signal) {
        return this.#useEach(server => server.reconnect(signal));
    }
    restoreTools() {
        return this.#useEach(server => server.restoreTools()).catch(ignore);
    }
    loadTools(signal) {
        return this.#use(this.#latestWorkspace, async (server, { started }) => {
            // The start may bring cached tools, and then no process is needed.
            if (started)
                await abortable(started, signal);
            await server.loadTools(signal);
        });
    }
    callTool(name, args, caller) {
        const workspace = this.#ownWorkspace;
        const call = (server, copy) => {
            // A server shows that a setting is a relative path by making that file when it starts, which may be for this call.
            const checkTool = tool => {
                if (copy.place.kind === 'private' && !this.#pool.isInPlace(workspace, copy))
                    throw PLACE_CHANGED;
                caller.checkTool?.(tool);
            };
            const checking = Object.create(caller, { checkTool: { value: checkTool } });
            const placement = this.#placement(workspace, copy.place);
            return withFolderNotes(placement, args, caller.signal, () => server.callTool(name, args, checking));
        };
        return this.#use(workspace, call, 'plugin');
    }
    request(method, params, caller) {
        return this.#use(this.#ownWorkspace, server => server.request(method, params, caller), 'plugin');
    }
    signIn(caller, options) {
        return this.#use(this.#latestWorkspace, server => server.signIn(caller, options));
    }
    async signOut() {
        return { outcome: 'not-signed-in' };
    }
    recordShown(catalog) {
        return this.#use(this.#latestWorkspace, server => server.recordShown(catalog));
    }
    approve(catalog) {
        return this.#use(this.#latestWorkspace, server => server.approve(catalog));
    }
    async diagnose(signal) {
        const [{ diagnose }] = await Promise.all([import('../diagnose.js'), this.#pool.trust.reload()]);
        const workspace = this.#latestWorkspace;
        const place = this.#pool.placeFor(workspace);
        if (place.kind === 'refused')
            return [{ stage: 'config', detail: `it was not checked: ${place.why.message}` }];
        if ('why' in place)
            return [{ stage: 'config', fault: place.why.toJSON() }];
        const steps = await diagnose(specAt(this.#pool.spec, place), this.#pool.hooks.host, signal);
        const now = this.#pool.placeFor(workspace);
        if ('why' in now)
            return [{ stage: 'config', fault: now.why.toJSON() }];
        return steps.map(({ fault, ...step }) => ({
            ...step,
            fault: fault && this.#explain(new Fault(fault.cause, fault.message, fault.fix), workspace).toJSON(),
        }));
    }
    setToolLists(lists) {
        return this.#pool.setToolLists(lists);
    }
    async secretChanged() {
        await Promise.all(this.#pool.running.map(server => server.secretChanged()));
    }
    async finishListing(signal) {
        const finish = async (server) => server.finishListing?.(signal);
        await Promise.all(this.#pool.running.map(finish));
    }
    dispose() {
        return this.#pool.dispose();
    }
    get #ownWorkspace() {
        return this.#workspace ?? this.#pool.launchFolder;
    }
    /** The workspaces that this stands for. There is at least one. */
    get #workspaces() {
        const inUse = this.#workspace === undefined ? this.#pool.workspaces : [];
        return inUse.length > 0 ? inUse : [this.#ownWorkspace];
    }
    get #latestWorkspace() {
        return this.#workspaces.findLast(workspace => this.#canRunIn(workspace)) ?? this.#workspaces.at(-1);
    }
    #placeOf(workspace) {
        return this.#pool.copyFor(workspace)?.place ?? this.#pool.placeFor(workspace);
    }
    #canRunIn(workspace) {
        return 'folder' in this.#placeOf(workspace);
    }
    #placement(workspace, place) {
        return { server: this.name, host: this.#pool.hooks.host, workspace, place };
    }
    /** `otherwise` is who uses the server when no conversation does. */
    async #use(workspace, work, otherwise = 'frontEnd') {
        try {
            return await this.#pool.use(workspace, this.#workspace === undefined ? otherwise : 'conversation', work);
        }
        catch (error) {
            throw error instanceof Fault && error.details.didNotRun ? this.#explain(error, workspace) : error;
        }
    }
    /** Where the server cannot run, its snapshot says why. */
    async #useEach(work) {
        await this.#pool.trust.reload();
        const checked = (workspace) => async (server, copy) => {
            await work(server);
            if (!this.#pool.isInPlace(workspace, copy))
                throw PLACE_CHANGED;
        };
        const useIn = (workspace) => this.#use(workspace, checked(workspace)).catch((error) => {
            if (this.#canRunIn(workspace))
                throw error;
        });
        await Promise.all(this.#workspaces.map(useIn));
    }
    #explain(fault, workspace) {
        return this.#placeOf(workspace).kind === 'private'
            ? withTrustAsSuspect(fault, this.#pool.hooks.host, workspace)
            : fault;
    }
    /** The snapshot of this server while it has no process. */
    get #stopped() {
        const { spec, tools, trust, isDisposed } = this.#pool;
        const warnings = this.#pool.warnings.concat(trust.problem ? `no workspace is trusted: ${describeFault(trust.problem)}` : []);
        const { onDemand, warning = [] } = tools.loading;
        const state = { tag: isDisposed ? 'removed' : 'idle' };
        const nothing = { review: {}, exposed: NO_TOOLS, workarounds: [] };
        return {
            name: this.name,
            listed: this.#pool.hooks.listed?.(),
            active: true,
            spec,
            warnings: warnings.concat(warning),
            onDemand,
            state,
            ...nothing,
        };
    }
    #snapshotIn(workspace) {
        const { tools, isDisposed } = this.#pool;
        if (isDisposed)
            return this.#stopped;
        const place = this.#placeOf(workspace);
        const stopped = { ...this.#stopped, dataNotes: () => dataNotes(this.#placement(workspace, place)) };
        if (place.kind === 'refused')
            return { ...stopped, active: false, state: { tag: 'disabled' }, refusal: place.why };
        if ('why' in place)
            return { ...stopped, state: { tag: 'failed', fault: place.why }, fault: place.why };
        const own = this.#pool.copyFor(workspace)?.server?.snapshot ?? stopped;
        const { spec, onDemand } = stopped;
        const snapshot = {
            ...stopped,
            ...own,
            spec,
            onDemand,
            warnings: [...new Set([...stopped.warnings, ...own.warnings])],
            // The model has the other copies' tools until this one has listed its own.
            ...(own.catalog ? { exposed: tools.withDirect(own.exposed) } : !own.fault && tools.listing),
            ...(place.kind === 'workspace' ? { workspace: place.folder } : { privateFolder: place.folder }),
        };
        if (!('fault' in own.state))
            return snapshot;
        const fault = this.#explain(own.state.fault, workspace);
        return { ...snapshot, state: { ...own.state, fault }, fault };
    }
}
