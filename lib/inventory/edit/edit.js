// One edit of the inventory: read the files, change drafts of them, resolve again, and save it all or nothing.
import { PROJECT_FILE, projectFilePath, projectFolderOf } from '../../consent/folders/folder.js';
import { TrustStore } from '../../consent/folders/trust-store.js';
import { decideOnEntry } from '../../consent/project-approval.js';
import { throwUnwritable } from '../../platform/files/files.js';
import { withLock } from '../../platform/files/lock.js';
import { secretsNamedIn } from '../../settings/secrets/secret-references.js';
import { listIn, readFiles } from '../on-disk.js';
import { configLocation, otherProfiles, withRows } from '../profile/profile.js';
import { projectEntriesIn, readProjectText } from '../sources/project-file.js';
import { entriesInServersText, readServersText, SERVERS_FILE, serversFilePath } from '../sources/servers-file.js';
import { JsonDraft } from './json-draft.js';
import { RowDraft, rowOf } from './row-draft.js';
import { SecretChanges } from './secret-changes.js';
import { inSharedForm, ownKeyNotes } from './shared-form.js';
/** A row fills in `${secret:NAME}` here only if it is told to. */
const NOT_EXPANDED_IN_ROWS = ['command', 'proxy', 'headersHelper'];
export class Edit {
    #files;
    #host;
    /** Of the profiles that this edit does not see. Their rows may name a secret too. */
    #unseen;
    /** By path. */
    #drafts = new Map();
    /** The project's entries that are approved as they will be, since the user wrote or had approved all of them. */
    #toApprove = new Set();
    #notes = [];
    secrets;
    constructor(files, host, unseen) {
        this.#files = files;
        this.#host = host;
        this.#unseen = unseen;
    }
    /** If `work` throws, nothing changes. All processes share one lock for this. A dry run takes none, and saves nothing. */
    static async run(context, dryRun, work) {
        const { host, signal, workspace } = context;
        const perform = async () => {
            const unseen = host.spansProfiles ? [] : await otherProfiles(host.home, host.profile);
            const edit = new Edit(await readFiles(host, workspace), host, unseen);
            edit.secrets = await SecretChanges.begin(host, edit.#namedSecrets());
            const result = await work(edit);
            for (const draft of edit.#drafts.values())
                draft.render();
            signal.throwIfAborted();
            return [
                result,
                dryRun ? { files: [...edit.#drafts.keys()], backups: [], notes: edit.#notes } : await edit.#save(),
            ];
        };
        if (dryRun)
            return perform();
        const path = serversFilePath(host.home);
        try {
            const onWait = () => host.warn('waiting for another command, which is changing the servers');
            return await withLock(path, { signal, onWait }, perform);
        }
        catch (error) {
            throwUnwritable(path, error);
        }
    }
    /** The profile that this edit is for. */
    get profile() {
        return this.#files.profiles[0];
    }
    /** The inventory as it will be. */
    async list() {
        const files = this.#files;
        const [serversFile, project] = [serversFilePath(this.#host.home), this.#projectPath].map(path => this.#drafts.get(path)?.render());
        return listIn({
            ...files,
            profiles: files.profiles.map(withRows),
            serversFile: serversFile === undefined ? files.serversFile : await entriesInServersText(serversFile, this.#host.home),
            project: project === undefined ? files.project : await projectEntriesIn(project, projectFolderOf(files.workspace)),
        }, this.#host);
    }
    /** The draft of the file in which this server is written, or to which such servers are added. */
    async draftOf(place) {
        const kind = typeof place === 'string' ? place : place.origin.kind;
        if (kind === 'serversFile' || kind === 'project')
            return this.#jsonDraft(kind);
        if (typeof place === 'string')
            return this.rowDraft();
        const { profile, row } = rowOf(place);
        return this.rowDraft(profile, configLocation(row).file);
    }
    rowDraft(profile = this.profile, file = profile.file) {
        if (!this.#drafts.has(file.path))
            this.#drafts.set(file.path, new RowDraft(profile, file, this.#host));
        return this.#drafts.get(file.path);
    }
    /** Resolves to the settings as they are written. */
    async add(destination, name, given) {
        const draft = await this.draftOf(destination);
        const settings = this.#toWrite(destination, name, given);
        draft.add(name, settings);
        if (destination === 'project')
            this.#toApprove.add(name);
        return settings;
    }
    /** Only the secrets among `changedKeys` are taken out, and one that gets a new value keeps its name. */
    async put(listed, given, changedKeys) {
        const draft = await this.draftOf(listed);
        const before = await draft.read(listed);
        await draft.put(listed, given);
        const named = this.#namedSecrets();
        const released = new Set(secretsNamedIn(before).filter(name => !named.has(name)));
        const kind = listed.origin.kind === 'serversFile' || listed.origin.kind === 'project' ? listed.origin.kind : 'row';
        await draft.put(listed, this.#toWrite(kind, listed.name, given, { before, keys: changedKeys, released }));
        const { folder, name, digest } = listed.entry;
        const decision = kind === 'project' && TrustStore.of(this.#host.home).decisionOn(folder, name);
        if (decision && decision.approved && decision.digest === digest)
            this.#toApprove.add(name);
    }
    get #projectPath() {
        return projectFilePath(projectFolderOf(this.#files.workspace));
    }
    #toWrite(kind, name, given, change) {
        if (kind === 'project') {
            const shared = inSharedForm(given, change?.keys);
            this.#notes.push(...ownKeyNotes(shared));
            return shared;
        }
        const { settings, keys } = this.secrets.takeFrom(name, given, change);
        return kind === 'row' && keys.some(key => NOT_EXPANDED_IN_ROWS.includes(key))
            ? { ...settings, expandTemplates: true }
            : settings;
    }
    /** Throws if the file cannot be used: nothing in it may be lost. */
    async #jsonDraft(kind) {
        const path = kind === 'project' ? this.#projectPath : serversFilePath(this.#host.home);
        if (this.#drafts.has(path))
            return this.#drafts.get(path);
        const folder = projectFolderOf(this.#files.workspace);
        const text = await (kind === 'project' ? readProjectText(folder) : readServersText(path));
        await (kind === 'project'
            ? projectEntriesIn(text ?? '', folder)
            : entriesInServersText(text ?? '', this.#host.home));
        // A backup of a project's file would end up in the repository.
        const draft = kind === 'project'
            ? new JsonDraft(path, `this folder's ${PROJECT_FILE}`, text, { keepsBackup: false })
            : new JsonDraft(path, SERVERS_FILE, text, { mode: 0o600 });
        this.#drafts.set(path, draft);
        return draft;
    }
    #namedSecrets() {
        const draft = this.#drafts.get(serversFilePath(this.#host.home));
        const rows = [...this.#files.profiles.map(withRows), ...this.#unseen].flatMap(profile => profile.rows);
        const inFile = draft?.root ?? this.#files.serversFile.map(({ settings }) => settings);
        return new Set(secretsNamedIn([inFile, rows.map(({ fields }) => fields)]));
    }
    async #save() {
        const list = await this.list();
        const toApprove = list.filter(({ origin, name }) => origin.kind === 'project' && this.#toApprove.has(name));
        const backups = [];
        // While servers.json cannot be read, no secret is known to be unused.
        const isComplete = !list.some(({ origin, standing }) => origin.kind === 'serversFile' && standing === 'unreadable');
        const notes = await this.secrets.save(list, isComplete ? this.#namedSecrets() : undefined, async () => {
            // Approved first, so that a running dsh does not ask about the entries in between.
            for (const { entry } of toApprove)
                await decideOnEntry(this.#host, entry, true);
            for (const draft of this.#drafts.values())
                backups.push(await draft.save());
        });
        const approved = toApprove.length > 0
            ? [
                `${toApprove.length === 1 ? 'It is' : 'They are'} approved for you in this folder. Everyone else who gets the file is asked.`,
            ]
            : [];
        return {
            files: [...this.#drafts.keys()],
            backups: backups.filter(path => path !== undefined),
            notes: [...this.#notes, ...approved, ...notes],
        };
    }
}
