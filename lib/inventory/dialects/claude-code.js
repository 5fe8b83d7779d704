// Claude Code: the user and local scopes in ~/.claude.json, and the project scope in .mcp.json.
// @see https://code.claude.com/docs/en/mcp
import { join, resolve } from 'node:path';
import { isObject, stringsIn, valueAt } from '../../platform/json/json.js';
import { shellLine } from './common-keys.js';
import { draftsAt, folderFrom, standardDrafts } from './dialect.js';
import { readDocument } from './document.js';
const userFile = () => join(folderFrom('CLAUDE_CONFIG_DIR'), '.claude.json');
function projectsIn(root) {
    const projects = valueAt(root, ['projects']);
    if (!isObject(projects))
        return [];
    return Object.entries(projects).flatMap(([folder, settings]) => (isObject(settings) ? [[folder, settings]] : []));
}
function settingsOfProject(root, folder) {
    return projectsIn(root).find(([written]) => resolve(written) === resolve(folder))?.[1] ?? {};
}
/** A server of the local scope is for one project only. Elsewhere it is listed, but switched off. */
function localDrafts(source) {
    return projectsIn(source.root).flatMap(([folder]) => (draftsAt(source, ['projects', folder, 'mcpServers']) ?? []).map(draft => {
        draft.project = resolve(folder);
        if (draft.project !== resolve(source.cwd))
            draft.switchOff(`Claude Code has it only for the project ${folder}`);
        return draft;
    }));
}
/** Every place where Claude Code can switch off a server of this source, or deny its tools. */
async function settingsFor({ name, root, project, cwd }) {
    const own = [root, settingsOfProject(root, cwd)];
    if (!project && name !== userFile())
        return own;
    const folder = project ?? cwd;
    const paths = [
        join(folderFrom('CLAUDE_CONFIG_DIR', '.claude'), 'settings.json'),
        ...['settings.json', 'settings.local.json'].map(file => join(folder, '.claude', file)),
    ];
    const files = await Promise.all(paths.map(readDocument));
    if (project)
        own.push(settingsOfProject((await readDocument(userFile()))?.root, project));
    return [...own, ...files.flatMap(file => file?.root ?? [])];
}
function obey(draft, settings, isProjectScope) {
    const lists = ['disabledMcpServers', ...(isProjectScope ? ['disabledMcpjsonServers'] : [])];
    for (const key of lists) {
        if (draft.namesIn(key, valueAt(settings, [key]))?.includes(draft.label))
            draft.switchOff(`Claude Code has it in ${key}`);
    }
    const server = `mcp__${draft.label.replace(/[^\w-]/g, '_')}`;
    const toolsIn = (rules) => stringsIn(valueAt(settings, ['permissions', rules])).flatMap(rule => {
        if (rule === server || rule === 'mcp__*')
            return '*';
        return rule.startsWith(`${server}__`) ? rule.slice(server.length + 2) : [];
    });
    draft.addTools('excludeTools', toolsIn('deny'));
    draft.addTools('askTools', toolsIn('ask'));
}
function translate(draft) {
    const { headersHelper, oauth } = draft.settings;
    if (typeof headersHelper === 'string')
        draft.settings.headersHelper = shellLine(headersHelper, draft.project);
    if (isObject(oauth) && oauth.callbackPort)
        draft.implied.oauth = { callbackHost: 'localhost' };
}
export const claudeCode = {
    id: 'claude-code',
    title: 'Claude Code',
    userFiles: () => [userFile()],
    projectFiles: ['.mcp.json'],
    recognizes(root) {
        const servers = Object.values(valueAt(root, ['mcpServers']) ?? {}).filter(isObject);
        const hasOwnKeys = ({ type, headersHelper, oauth }) => type !== undefined && (typeof headersHelper === 'string' || valueAt(oauth, ['callbackPort']) !== undefined);
        return (projectsIn(root).length > 0 || valueAt(root, ['disabledMcpServers']) !== undefined || servers.some(hasOwnKeys));
    },
    async read(source) {
        const [shared, local] = [standardDrafts(source), localDrafts(source)];
        if (!shared && local.length === 0)
            return undefined;
        const drafts = [...(shared ?? []), ...local];
        const settings = await settingsFor(source);
        const localHere = new Set(local.filter(({ settings }) => !settings.disabled).map(({ label }) => label));
        for (const draft of drafts) {
            for (const one of settings)
                obey(draft, one, source.project !== undefined);
            translate(draft);
        }
        for (const draft of shared ?? []) {
            if (localHere.has(draft.label))
                draft.switchOff("in this project, Claude Code uses the project's server of this name");
        }
        return drafts;
    },
};
