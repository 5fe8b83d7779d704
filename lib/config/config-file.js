// The server lists of other clients: Claude Code, Claude Desktop, Cursor and VS Code.
import { homedir } from 'node:os';
import { basename, dirname, sep } from 'node:path';
import { parse, printParseErrorCode } from 'jsonc-parser';
import { codeOf, Fault } from '../fault/fault.js';
import { readText } from '../platform/files.js';
import { isObject } from '../platform/json.js';
import { resolvePath } from '../platform/paths.js';
/**
 * Editors' own variables. The workspace is the one that holds the file, never the folder that dsh runs in:
 * that could be any cloned repository.
 */
function editorVariables(path) {
    const variables = new Map([
        ['userHome', homedir()],
        ['pathSeparator', sep],
        ['/', sep],
    ]);
    const workspace = dirname(dirname(path));
    if (['.vscode', '.cursor'].includes(basename(dirname(path))) && workspace !== homedir()) {
        variables.set('workspaceFolder', workspace).set('workspaceFolderBasename', basename(workspace));
    }
    return variables;
}
/** The file's servers, as a map or a list. Throws a fault that names the file and the line. */
export async function readConfigFile(configFile, home) {
    if (typeof configFile !== 'string' || configFile === '') {
        throw new Fault('invalid-config', 'configFile is not valid', 'configFile must be the path of a JSON file');
    }
    const path = resolvePath(home, configFile);
    const pathFix = 'correct configFile; a relative path starts at the dsh home';
    const text = await readText(path).catch((error) => {
        throw new Fault('invalid-config', `${path} cannot be read (${codeOf(error)})`, pathFix);
    });
    if (text === undefined)
        throw new Fault('invalid-config', `${path} does not exist`, pathFix);
    const variables = editorVariables(path);
    const expanded = text.replace(/\$\{(\w+|\/)\}/g, (whole, name) => variables.has(name) ? JSON.stringify(variables.get(name)).slice(1, -1) : whole);
    const errors = [];
    const root = parse(expanded, errors, { allowTrailingComma: true });
    if (errors[0]) {
        const line = expanded.slice(0, errors[0].offset).split(/\r\n?|\n/).length;
        const problem = `${path} is not valid JSON at line ${line} (${printParseErrorCode(errors[0].error)})`;
        throw new Fault('invalid-config', problem, 'correct that line, and save the file as UTF-8');
    }
    // VS Code's settings.json keeps the list under `mcp`.
    const servers = isObject(root) && (root.mcpServers ?? root.servers ?? (isObject(root.mcp) && root.mcp.servers));
    if (servers)
        return servers;
    throw new Fault('invalid-config', `${path} lists no servers`, 'put them under the key mcpServers or servers');
}
