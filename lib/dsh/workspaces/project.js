// The servers of one workspace's own .mcp.json, while that workspace is in use.
import { isDeepStrictEqual } from 'node:util';
import { describeFault } from '../../fault/fault.js';
import { watch } from '../../platform/files/files.js';
import { isInside } from '../../platform/paths.js';
import { SerialQueue } from '../../platform/serial-queue.js';
import { detach, ignore } from '../../platform/time.js';
import { createProjectServer, standingOf } from '../../inventory/project-server.js';
import { askOnce } from '../../consent/folders/ask.js';
import { folderStamp, PROJECT_FILE, projectFilePath } from '../../consent/folders/folder.js';
import { entryQuestion } from '../../consent/project-approval.js';
import { readProjectFile } from '../../inventory/sources/project-file.js';
import { TrustStore } from '../../consent/folders/trust-store.js';
import { FaultReporter } from '../fault-reporter.js';
import { ProjectTools } from './project-tools.js';
import { isBusy } from './workspace.js';
const IDLE_WITHOUT_SERVERS_MS = 1_800_000;
export class Project {
    #options;
    #trust;
    #agents = new Map();
    #closed = new AbortController();
    #stopListening;
    #refreshes = new SerialQueue();
    #members = [];
    #ending = Promise.resolve();
    #idleTimer;
    #shownFault;
    constructor(options) {
        const { folder, host, offSwitch } = options;
        this.#options = options;
        this.#trust = TrustStore.of(host.home);
        const refresh = () => detach(this.#refresh());
        this.#stopListening = [
            this.#trust.onChange(refresh),
            ...[projectFilePath(folder), offSwitch.path(host)].map(path => watch(path, refresh)),
        ];
    }
    get servers() {
        return this.#members.map(({ server }) => server);
    }
    /** Gives the agent the workspace's servers as the file has them now. With a `decider`, the user is asked about new entries. */
    async enter(agent, decider) {
        clearTimeout(this.#idleTimer);
        try {
            await this.#trust.reload();
            await this.#refresh();
            if (agent)
                this.attach(agent);
            if (decider) {
                await this.#showFileFault(decider);
                await this.#askAboutEntries(decider);
                for (const { server, reporter } of this.#members)
                    if (!server.snapshot.active)
                        reporter.report(server.snapshot);
            }
            await Promise.all(this.#members.flatMap(({ started }) => started ?? []));
        }
        finally {
            this.#waitForIdle();
        }
    }
    async dispose() {
        this.#closed.abort();
        clearTimeout(this.#idleTimer);
        for (const stop of this.#stopListening)
            stop();
        for (const agent of this.#agents.keys())
            this.detach(agent);
        this.#setMembers([]);
        await this.#ending;
    }
    /** Nothing else tells the user why a whole file has no effect. Each fault is shown once. */
    async #showFileFault({ prompter, signal }) {
        const fault = this.servers.find(({ name }) => name === PROJECT_FILE)?.snapshot.fault;
        const text = fault && describeFault(fault);
        if (text === this.#shownFault)
            return;
        this.#shownFault = text;
        if (!text)
            return;
        await prompter?.ask({ title: `This project's ${PROJECT_FILE} cannot be used`, text, options: ['Go on'] }, signal);
        await this.#refresh();
    }
    /** After a card that is closed or skipped, no more are shown, so that a file cannot flood the user with cards. */
    async #askAboutEntries(decider) {
        const awaited = this.servers.flatMap(({ snapshot }) => snapshot.awaitedEntry ?? []);
        for (const question of awaited.map(entry => entryQuestion(this.#options.host, entry))) {
            await askOnce(this.#trust, question, decider);
            if (!question.isAnswered())
                break;
        }
        // A decision starts a refresh by itself.
        await this.#refreshes.finished();
    }
    #refresh() {
        const { folder, host, registry, offSwitch } = this.#options;
        const refresh = async () => {
            const entries = (await offSwitch.isOff(host)) ? [] : await readProjectFile(folder);
            if (this.#closed.signal.aborted)
                return;
            const ownNames = new Set(registry.rows.flatMap(({ servers }) => servers.map(({ name }) => name)));
            this.#setMembers(entries.map(entry => this.#memberFor(entry, standingOf(entry, this.#trust, ownNames))));
        };
        return this.#refreshes.run(refresh).catch(ignore);
    }
    /** A server goes on running while its entry, its standing and its folder stay the same. */
    #memberFor(entry, standing) {
        const old = this.#members.find(member => member.entry.name === entry.name);
        const stamp = folderStamp(entry.folder);
        if (old?.standing === standing &&
            old.stamp === stamp &&
            isDeepStrictEqual(old.entry.spec, entry.spec) &&
            old.entry.digest === entry.digest)
            return old;
        const { ctx, host, registry } = this.#options;
        const reporter = new FaultReporter(host);
        const server = createProjectServer(entry, standing, {
            host,
            retriesInBackground: true,
            budget: registry.budget,
            scope: this,
            publish: exposed => {
                for (const tools of this.#agents.values())
                    tools.publish(server, exposed);
                registry.announce(server);
            },
            onStateChange: () => {
                reporter.report(server.snapshot);
                registry.announce(server);
            },
            mayOpenBrowser: () => ctx.get('webServer') !== undefined,
        });
        return { entry, standing, stamp, server, reporter };
    }
    #setMembers(members) {
        const removed = this.#members.filter(member => !members.includes(member));
        this.#members = members;
        for (const tools of this.#agents.values())
            tools.setServers(this.servers);
        this.#ending = Promise.allSettled([this.#ending, ...removed.map(({ server }) => server.dispose())]).then(ignore);
        const options = { signal: this.#closed.signal, required: false, afterBoot: async () => { } };
        for (const member of members)
            member.started ??= this.#ending.then(() => member.server.start(options)).catch(ignore);
    }
    attach(agent) {
        if (this.#agents.has(agent) || this.#closed.signal.aborted)
            return;
        const { ctx, registry } = this.#options;
        const tools = new ProjectTools(ctx, agent, registry, () => this.detach(agent));
        this.#agents.set(agent, tools);
        tools.setServers(this.servers);
    }
    detach(agent) {
        const tools = this.#agents.get(agent);
        this.#agents.delete(agent);
        tools?.dispose();
    }
    #waitForIdle() {
        clearTimeout(this.#idleTimer);
        if (this.#closed.signal.aborted)
            return;
        const { ctx, folder, onIdle } = this.#options;
        const limits = this.servers.flatMap(({ snapshot }) => snapshot.spec?.idleDisconnectMs ?? []);
        const ms = limits.length > 0 ? Math.max(...limits) : IDLE_WITHOUT_SERVERS_MS;
        this.#idleTimer = setTimeout(() => (isBusy(ctx, workspace => isInside(workspace, folder)) ? this.#waitForIdle() : onIdle()), ms).unref();
    }
}
