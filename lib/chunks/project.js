import { SerialQueue, ServerSet, askOnce } from "./plugin-run.js";
import { PROJECT_FILE, TrustStore, folderStamp, isForWorkspace, projectFilePath, resolve } from "./plugin-edit-run.js";
import { approvalOf, entryQuestion, readProjectFile } from "./edit-run.js";
import { faultText, t } from "./plugin-file-cli-edit-run-connect.js";
import { watch } from "./plugin-file-edit-run.js";
import { isInside } from "./plugin-file-cli-edit-run.js";
import { detach, ignore } from "./plugin-file-edit-run-connect.js";
import { isBusy } from "./plugin.js";
// src/dsh/workspaces/project.ts
const IDLE_WITHOUT_SERVERS_MS = 18e5;
var Project = class {
	set;
	#options;
	#trust;
	#closed = new AbortController();
	#stopListening;
	#refreshes = new SerialQueue();
	#idleTimer;
	#shownFault;
	constructor(options) {
		const { ctx, folder, host, offSwitch, registry } = options;
		this.#options = options;
		this.#trust = TrustStore.of(host.home);
		this.set = new ServerSet((_, server) => registry.hooksFor({
			ctx,
			host,
			scope: this
		}, server));
		const refresh = () => detach(this.refresh());
		this.#stopListening = [this.#trust.onChange(refresh), ...[projectFilePath(folder), offSwitch.path(host)].map((path) => watch(path, refresh))];
	}
	async enter(decider) {
		clearTimeout(this.#idleTimer);
		try {
			await this.#trust.reload();
			await this.refresh();
			if (decider) {
				await this.#showFileFault(decider);
				await this.#askAboutEntries(decider);
				for (const server of this.set.servers) if (!server.snapshot.active) this.#options.registry.report(server);
			}
			await Promise.all(this.set.members.flatMap(({ started }) => started ?? []));
		} finally {
			this.#waitForIdle();
		}
	}
	refresh() {
		const { folder, host, registry, offSwitch, onServersChange } = this.#options;
		const refresh = async () => {
			const entries = await offSwitch.isOff(host) ? [] : await readProjectFile(folder);
			if (this.#closed.signal.aborted) return;
			const own = {
				origin: {
					kind: "project",
					file: projectFilePath(folder)
				},
				entries,
				stamp: folderStamp(folder)
			};
			const list = resolve([...registry.rows.map(({ source }) => source), own], {
				approvalOf: (entry) => approvalOf(this.#trust, entry),
				isHere: (spec) => isForWorkspace(spec, folder),
				only: registry.only
			});
			const { added, removed } = this.set.apply(list.filter(({ source }) => source === own));
			if (added.length + removed.length > 0) onServersChange();
			for (const member of added) detach(this.set.start(member, {
				signal: this.#closed.signal,
				afterBoot: async () => {}
			}));
		};
		return this.#refreshes.run(refresh).catch(ignore);
	}
	async dispose() {
		this.#closed.abort();
		clearTimeout(this.#idleTimer);
		for (const stop of this.#stopListening) stop();
		await this.set.dispose();
	}
	async #showFileFault({ prompter, signal }) {
		const fault = this.set.members.find(({ listed }) => listed.standing === "unreadable")?.listed.fault;
		const text = fault && faultText(fault);
		if (text?.english === this.#shownFault) return;
		this.#shownFault = text?.english;
		if (!text) return;
		const title = t`This project's ${PROJECT_FILE} cannot be used`;
		await prompter?.ask({
			kind: "notice",
			title,
			text,
			options: [t`Go on`]
		}, signal);
		await this.refresh();
	}
	async #askAboutEntries(decider) {
		const awaited = this.set.servers.flatMap(({ snapshot }) => snapshot.awaitedEntry ?? []);
		for (const question of awaited.map((entry) => entryQuestion(this.#options.host, entry))) {
			await askOnce(this.#trust, question, decider);
			if (!question.isAnswered()) break;
		}
		await this.#refreshes.finished();
	}
	#waitForIdle() {
		clearTimeout(this.#idleTimer);
		if (this.#closed.signal.aborted) return;
		const { ctx, folder, onIdle } = this.#options;
		const limits = this.set.servers.flatMap(({ snapshot }) => snapshot.spec?.idleDisconnectMs ?? []);
		const ms = limits.length > 0 ? Math.max(...limits) : IDLE_WITHOUT_SERVERS_MS;
		const endIfIdle = () => isBusy(ctx, (workspace) => isInside(workspace, folder)) ? this.#waitForIdle() : onIdle();
		this.#idleTimer = setTimeout(endIfIdle, ms).unref();
	}
};
export { Project };
