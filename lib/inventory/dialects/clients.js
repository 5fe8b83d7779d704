// The clients whose server lists we read, and how to tell whose a file is.
import { homedir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { valueAt } from '../../platform/json/json.js';
import { isSamePath } from '../../platform/paths.js';
import { WINDOWS } from '../../platform/system.js';
import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import { applicationFolder, folderFrom, standard, standardDrafts } from './dialect.js';
import { gemini } from './gemini.js';
import { opencode } from './opencode.js';
const claudeDesktop = {
    ...standard,
    id: 'claude-desktop',
    title: 'Claude Desktop',
    userFiles: () => [join(applicationFolder('Claude'), 'claude_desktop_config.json')],
};
const cursor = {
    ...standard,
    id: 'cursor',
    title: 'Cursor',
    userFiles: () => [join(homedir(), '.cursor', 'mcp.json')],
    projectFiles: ['.cursor/mcp.json'],
};
/** @see https://code.visualstudio.com/docs/copilot/reference/mcp-configuration */
const vscode = {
    id: 'vscode',
    title: 'VS Code',
    userFiles: () => ['Code', 'Code - Insiders'].flatMap(name => ['mcp.json', 'settings.json'].map(file => join(applicationFolder(name), 'User', file))),
    projectFiles: ['.vscode/mcp.json', '.vscode/settings.json'],
    recognizes: root => [['servers'], ['mcp', 'servers']].some(path => valueAt(root, path) !== undefined),
    read: source => standardDrafts(source)?.map(draft => {
        // There, `http` also covers a server that speaks only SSE.
        if (draft.settings.type === 'http')
            draft.take('type');
        return draft;
    }),
};
const windsurf = {
    ...standard,
    id: 'windsurf',
    title: 'Windsurf',
    userFiles: () => [
        join(homedir(), '.codeium', 'windsurf', 'mcp_config.json'),
        join(folderFrom(WINDOWS ? 'APPDATA' : 'XDG_CONFIG_HOME', '.config'), 'devin', 'mcp_config.json'),
    ],
};
/** It keeps its servers in a database, and shows them as JSON for the user to copy. */
const cherryStudio = {
    ...standard,
    id: 'cherry-studio',
    title: 'Cherry Studio',
    recognizes: root => Object.values(valueAt(root, ['mcpServers']) ?? {}).some(server => valueAt(server, ['isActive']) !== undefined),
    read: source => standardDrafts(source)?.map(draft => {
        const { name, timeout } = draft.settings;
        // Its keys are random ids. In a vendor's snippet the key is the better name, and `name` a long title.
        if (typeof name === 'string' && name && /^(?=.*[A-Z])[\w-]{21}$|^[\da-f-]{36}$/.test(draft.label))
            draft.label = name;
        if (Number(timeout) > 0)
            draft.settings.toolCallTimeoutMs ??= Math.ceil(Number(draft.take('timeout')) * 1000);
        return draft;
    }),
};
/** Its servers are in a profile, under `config.servers` of its row. `import` hands that config over. */
export const dshManager = { ...standard, id: 'dsh', title: "dsh's own manager" };
export const DIALECTS = [
    claudeCode,
    claudeDesktop,
    cursor,
    vscode,
    codex,
    gemini,
    opencode,
    windsurf,
    cherryStudio,
    dshManager,
];
export function dialectOfText(root) {
    return DIALECTS.find(dialect => dialect.recognizes?.(root)) ?? standard;
}
/** Whose file it is, by its place and else by what it holds. A file in the user's home folder is no project's. */
export function identifyFile(path, root) {
    const owner = DIALECTS.find(dialect => dialect.userFiles().some(file => isSamePath(file, path)));
    if (owner)
        return { dialect: owner };
    const inFolder = (folder) => (isSamePath(folder, homedir()) ? undefined : resolve(folder));
    for (const dialect of DIALECTS) {
        const file = dialect.projectFiles.find(name => path.endsWith(sep + join(name)));
        if (file)
            return { dialect, project: inFolder(path.slice(0, -file.length)) };
    }
    const isInEditorFolder = ['.vscode', '.cursor'].includes(basename(dirname(path)));
    return { dialect: dialectOfText(root), project: isInEditorFolder ? inFolder(dirname(dirname(path))) : undefined };
}
