// setup: installs this version of the plugin into profiles, through `dsh plugin`.
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { failureReport, UsageError } from '../commands/command.js';
import { Fault } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { PACKAGE } from '../platform/package.js';
import { profileFolder } from '../platform/paths.js';
import { installationIn, installations } from '../inventory/profile/installation.js';
import { findDsh } from './find-dsh.js';
import { DEFAULT_PROFILES, isNewer, runsFrom, setupCommand } from './installation-notes.js';
import { copyInto, isCopySource, isOwnSource, ownSource, removeOtherCopies } from './own-copy.js';
import { progress } from './progress.js';
/** A name goes on dsh's command line, which on Windows passes through a shell. */
const PROFILE_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u;
const OUTPUT_LINES_SHOWN = 8;
/** `output` gets the lines of dsh and pnpm as they come. */
async function addWithDsh(profile, { host, signal }, output) {
    const tryAgain = `run ${setupCommand(host, profile)}`;
    await mkdir(host.home, { recursive: true });
    const dsh = await findDsh(host.home, signal);
    if (!dsh) {
        const fix = `run npm install -g @deepseek-ai/dsh, then ${tryAgain}`;
        throw new Fault('command-not-found', 'dsh is not on PATH, and npx has no copy of it', fix);
    }
    const folder = profileFolder(host.home, profile);
    await mkdir(folder, { recursive: true });
    await copyInto(folder);
    const { spawnProgram } = await import('../platform/processes/spawn.js');
    const child = spawnProgram(dsh, ['plugin', '--profile', profile, 'add', ownSource()], {
        cwd: folder,
        env: { ...process.env, DSH_HOME: host.home },
        stdio: ['ignore', 'pipe', 'pipe'],
        signal,
    });
    for (const input of [child.stdout, child.stderr])
        createInterface({ input }).on('line', line => line.trim() && output.push(line));
    const [code] = await once(child, 'close');
    if (code !== 0) {
        const lastLines = output.slice(-OUTPUT_LINES_SHOWN);
        const message = `dsh could not install the plugin in the profile ${profile}: ${excerpt(lastLines.join(' '), 1200)}`;
        throw new Fault('exited', message, `check that pnpm is installed (npm install -g pnpm) and reaches its registry, then ${tryAgain}`);
    }
    await removeOtherCopies(folder);
}
async function setUpProfile(profile, context) {
    const said = (outcome, line) => ({ ok: true, lines: [line], json: { outcome } });
    const before = await installationIn(context.host.home, profile);
    if (before && isNewer(before.version, PACKAGE.version))
        return said('newer', `The profile ${profile} keeps its version ${before.version}, which is newer than this command`);
    if (before && (isOwnSource(before.source) || runsFrom(context.host, profile)))
        return said('current', `The profile ${profile} is up to date`);
    const output = [];
    const step = () => [`Installing the plugin in the profile ${profile}`, ...output.slice(-1)].join(': ');
    await progress.during(step, () => addWithDsh(profile, context, output));
    const done = `${PACKAGE.name} ${PACKAGE.version} in the profile ${profile}`;
    return before ? said('upgraded', `Upgraded to ${done}`) : said('installed', `Installed ${done}`);
}
/** With no names, it takes the web and headless profiles. */
export async function setup(context, names) {
    const odd = names.find(name => !PROFILE_NAME.test(name));
    if (odd !== undefined)
        throw new UsageError(`"${excerpt(odd, 40)}" is not the name of a profile`);
    const reports = new Map();
    for (const profile of names.length > 0 ? names : DEFAULT_PROFILES) {
        context.signal.throwIfAborted();
        reports.set(profile, await setUpProfile(profile, context).catch(failureReport));
    }
    const profiles = [...reports].map(([profile, { json }]) => ({ profile, ...json }));
    const changed = profiles.some(json => 'outcome' in json && ['installed', 'upgraded'].includes(json.outcome));
    return {
        ok: [...reports.values()].every(({ ok }) => ok),
        lines: [
            ...[...reports.values()].flatMap(({ lines }) => lines),
            ...(changed ? ['If dsh is running, restart it.'] : []),
        ],
        json: { profiles },
    };
}
/**
 * Runs `setup` where servers.json would otherwise not be read, and adds the outcome to the report of an edit. Once
 * `setup` has run, a profile that lacks the plugin lacks it by the user's choice.
 */
export async function withSetup(context, report, flags) {
    if (flags['dry-run'] || !context.host.spansProfiles)
        return report;
    const installed = await installations(context.host.home);
    const hasRun = installed.some(({ source }) => isCopySource(source));
    const needed = DEFAULT_PROFILES.filter(name => {
        const installation = installed.find(({ profile }) => profile === name);
        return installation ? !installation.readsServersFile : !hasRun;
    });
    if (needed.length === 0)
        return report;
    const { ok, lines, json } = await setup(context, needed);
    return { ok: report.ok && ok, lines: [...report.lines, ...lines], json: { ...report.json, setup: json } };
}
