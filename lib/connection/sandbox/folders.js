// Which files a confined server can read and write.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Fault } from '../../fault/fault.js';
import { credentialsFolder, dataPath, isInside, realPath, resolvePath } from '../../platform/paths.js';
/** The usual homes of keys, below the user's home folder. A file that is replaced all the time cannot be hidden on Linux. */
const KEY_HOMES = [
    '.ssh .gnupg .password-store .netrc .git-credentials .pgpass .my.cnf .vault-token .mcp-auth',
    '.aws .azure .aliyun .tccli .oci .kube .docker .terraform.d .config/gcloud .config/gh .config/glab-cli .config/op',
    '.config/git/credentials .config/rclone .npmrc .pypirc .cargo/credentials.toml .gem/credentials',
    '.dsh .claude .codex .gemini .cursor/mcp.json .local/share/opencode .local/share/keyrings',
    '.mozilla .config/google-chrome .config/chromium .config/microsoft-edge',
    'Library/Keychains Library/Cookies',
].flatMap(line => line.split(' '));
/** What git, an editor or an agent runs later, with no sandbox, although nobody reads it first. */
const RUN_LATER = ['.mcp.json', '.git', '.githooks', '.husky', '.vscode', '.idea', '.dsh', '.claude', '.cursor'];
const RUN_BY_GIT = ['hooks', 'config', 'modules'];
const SEARCH_DEPTH = 2;
const MAX_FOLDERS_SEARCHED = 1000;
function entriesOf(folder) {
    try {
        return readdirSync(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
/** Only what exists: Linux can refuse a new name only by putting an empty file there. */
function runLaterIn(root) {
    const found = [];
    const folders = [{ folder: root, depth: 0 }];
    for (const [at, { folder, depth }] of folders.entries()) {
        if (at === MAX_FOLDERS_SEARCHED)
            break;
        for (const entry of entriesOf(folder)) {
            const path = join(folder, entry.name);
            if (entry.name === '.git' && entry.isDirectory()) {
                const present = entriesOf(path).map(({ name }) => name);
                found.push(...RUN_BY_GIT.flatMap(name => (name === 'hooks' || present.includes(name) ? join(path, name) : [])));
            }
            else if (RUN_LATER.includes(entry.name))
                found.push(path);
            else if (entry.isDirectory() && depth < SEARCH_DEPTH && entry.name !== 'node_modules')
                folders.push({ folder: path, depth: depth + 1 });
        }
    }
    return found;
}
/** Running in a folder must not open keys, or the settings that confine the server. */
function holdsSecrets(cwd, home, keyHomes) {
    const closed = [...keyHomes.filter(path => path !== home), join(home, 'profiles'), credentialsFolder(home)];
    return [home, dataPath(home)].includes(cwd) || closed.some(path => isInside(cwd, path));
}
export function foldersFor(rules, situation) {
    const [home, cwd, userHome] = [realPath(situation.home), realPath(situation.cwd), realPath(homedir())];
    const resolved = (paths) => paths.map(path => resolvePath(cwd, path));
    // The server, or a repository, can put a link in its folder. That must not open the place to which it leads.
    const opened = (paths) => resolved(paths).flatMap(path => isInside(path, cwd) && !isInside(realPath(path), cwd) && !isInside(userHome, cwd) ? [] : realPath(path));
    const [allowRead, allowWrite] = [opened(rules.allowRead), opened(rules.allowWrite)];
    const isNamed = (path) => allowRead.includes(path) || allowWrite.includes(path);
    const keyHomes = KEY_HOMES.map(path => realPath(join(userHome, path)));
    const isClosed = holdsSecrets(cwd, home, keyHomes);
    if (isClosed && !isNamed(cwd)) {
        const message = `it would run in ${cwd}, which its sandbox hides`;
        throw new Fault('invalid-config', message, 'set cwd to another folder');
    }
    // The home folder has the files that every shell runs, and the shared package caches.
    const writable = isClosed || isInside(userHome, cwd) ? allowWrite : [...new Set([cwd, ...allowWrite])];
    // No client looks for servers in a private folder.
    const projectFile = writable.includes(cwd) && !isInside(cwd, dataPath(home)) ? [join(cwd, '.mcp.json')] : [];
    const runLater = new Set([...projectFile, ...writable.flatMap(runLaterIn)]);
    return {
        allowWrite: [...writable, ...situation.own.allowWrite.map(realPath)],
        denyWrite: [...[...runLater].filter(path => !allowWrite.includes(path)), ...resolved(rules.denyWrite)],
        denyRead: [
            ...new Set([home, ...keyHomes].filter(path => !isNamed(path))),
            ...resolved(rules.denyRead).map(realPath),
        ],
        allowRead: [...allowRead, ...situation.own.allowRead.map(realPath)],
    };
}
