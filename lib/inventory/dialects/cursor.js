// Cursor: mcp.json, and the permissions of its command line.
// @see https://cursor.com/docs/cli/reference/permissions
import { homedir } from 'node:os';
import { join } from 'node:path';
import { stringsIn, valueAt } from '../../platform/json/json.js';
import { folderFrom, standardDrafts } from './dialect.js';
import { askIfHooked, projectFolders, ruleFilesOf } from './rule-files.js';
import { obeyToolRules, patternMatches } from './tool-rules.js';
function obey(draft, file) {
    const patterns = stringsIn(valueAt(file.root, ['permissions', 'deny'])).flatMap(rule => {
        const [, server, tool = '*'] = /^Mcp\(([^:,]*)(?:[:,](.*))?\)$/i.exec(rule.trim()) ?? [];
        return server !== undefined && patternMatches(server.trim().toLowerCase(), draft.label.toLowerCase())
            ? tool.trim()
            : [];
    });
    obeyToolRules(draft, [{ patterns, effect: 'deny' }], file.path);
    askIfHooked(draft, file, 'beforeMCPExecution');
}
export const cursor = {
    id: 'cursor',
    title: 'Cursor',
    userFiles: () => [join(homedir(), '.cursor', 'mcp.json')],
    projectFiles: ['.cursor/mcp.json'],
    async read(source) {
        const drafts = standardDrafts(source);
        if (!drafts)
            return undefined;
        const paths = [
            join(folderFrom('CURSOR_CONFIG_DIR', '.cursor'), 'cli-config.json'),
            join(folderFrom('XDG_CONFIG_HOME', '.config'), 'cursor', 'cli-config.json'),
            ...[homedir(), ...projectFolders(source)].flatMap(folder => ['cli.json', 'hooks.json'].map(file => join(folder, '.cursor', file))),
        ];
        for (const file of await ruleFilesOf(source, paths, drafts))
            for (const draft of drafts)
                obey(draft, file);
        return drafts;
    },
};
