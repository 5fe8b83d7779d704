// The commands that `/mcp` and `dsh-mcp` share.
import { login, logout, logoutAll, signInOptions } from './account.js';
import { allow, allowed, disallow } from './allowed.js';
import { approve } from './approve.js';
import { scopeOf, UsageError } from './command.js';
import { get, list, tools } from './inspect.js';
import { lineCount, logs } from './logs.js';
import { prompt, prompts } from './prompts.js';
import { listTrust, trust, untrust, withdrawApproval } from './trust.js';
const on = { type: 'boolean' };
export const SCOPE_FLAG = { scope: { type: 'string', short: 's' } };
export function editOptions(flags) {
    return { dryRun: flags['dry-run'] === true, inProject: scopeOf(flags) === 'project' };
}
export const SHARED_COMMANDS = {
    list: { usage: '', about: 'the state of every server (the default)', showsState: true, run: list },
    get: { usage: 'NAME', about: 'one server in detail', showsState: true, run: (context, [name]) => get(context, name) },
    tools: { usage: 'NAME', about: "a server's tools", showsState: true, run: (context, [name]) => tools(context, name) },
    logs: {
        usage: 'NAME [--lines N]',
        about: "the end of a server's log",
        flags: { lines: { type: 'string' } },
        run: (context, [name], { lines }) => logs(context, name, lineCount(lines)),
    },
    login: {
        usage: 'NAME [--no-browser] [--device]',
        about: 'sign in',
        flags: { 'no-browser': on, device: on },
        run: (context, [name], flags) => login(context, name, signInOptions(flags)),
    },
    logout: {
        usage: '[NAME] [--all]',
        about: 'revoke and forget a sign-in, or those of all profiles',
        flags: { all: on },
        run(context, [name], { all }) {
            if (!all === !name)
                throw new UsageError('logout takes either a NAME or --all');
            return all ? logoutAll(context) : logout(context, name);
        },
    },
    doctor: {
        usage: '[NAME|URL]',
        about: 'find the first fault, and its fix',
        run: async (context, [subject]) => (await import('./doctor.js')).doctor(context, subject),
    },
    approve: {
        usage: 'NAME',
        about: "show and accept changed tools, or a server of this folder's .mcp.json",
        run: (context, [name]) => approve(context, name),
    },
    allow: {
        usage: 'NAME [TOOL]',
        about: 'let destructive tools run without a question, also in headless runs',
        run: (context, [name, tool]) => allow(context, name, tool),
    },
    allowed: {
        usage: '[NAME]',
        about: 'all that you have allowed, and where it holds',
        run: (context, [name]) => allowed(context, name),
    },
    disallow: {
        usage: 'NAME [TOOL]',
        about: 'ask again before these tools run',
        run: (context, [name, tool]) => disallow(context, name, tool),
    },
    enable: {
        usage: 'NAME [--scope project]',
        about: 'switch a server on',
        flags: SCOPE_FLAG,
        run: async (context, [name], flags) => (await import('./edit/change.js')).enableServer(context, name, editOptions(flags)),
    },
    disable: {
        usage: 'NAME [--scope project]',
        about: 'switch a server off, and keep its settings',
        flags: SCOPE_FLAG,
        run: async (context, [name], flags) => (await import('./edit/change.js')).disableServer(context, name, editOptions(flags)),
    },
    trust: {
        usage: '[DIR] [--list]',
        about: 'let local servers start in this folder, or list your decisions',
        flags: { list: on },
        run(context, [folder], flags) {
            if (flags.list && folder)
                throw new UsageError('trust takes either a DIR or --list');
            return flags.list ? listTrust(context) : trust(context, folder);
        },
    },
    untrust: {
        usage: '[DIR] [--server NAME]',
        about: 'take back all that you allowed in this folder, or the approval of one of its servers',
        flags: { server: { type: 'string' } },
        run: (context, [folder], { server }) => typeof server === 'string' ? withdrawApproval(context, server, folder) : untrust(context, folder),
    },
    prompts: { usage: 'NAME', about: "a server's prompts", run: (context, [name]) => prompts(context, name) },
    prompt: {
        usage: 'NAME PROMPT [k=v…]',
        about: 'use a prompt',
        run: (context, [name, promptName, ...pairs]) => prompt(context, name, promptName, pairs),
    },
};
