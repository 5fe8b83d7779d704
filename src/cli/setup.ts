// setup: installs this version of the plugin into profiles, through `dsh plugin`.
import { once } from 'node:events'
import { mkdir } from 'node:fs/promises'
import { createInterface } from 'node:readline'
import { failureReport, type Flags, type Report, UsageError } from '../commands/command.ts'
import type { EditContext } from '../inventory/edit/edit.ts'
import { Fault } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { t, type Text } from '../language/text.ts'
import { PACKAGE } from '../platform/package.ts'
import { profileFolder } from '../platform/paths.ts'
import { installationIn, installations } from '../inventory/profile/installation.ts'
import { findDsh } from './find-dsh.ts'
import { DEFAULT_PROFILES, isNewer, runsFrom, setupCommand } from './installation-notes.ts'
import { copyInto, isOwnSource, ownSource, removeOtherCopies } from './own-copy.ts'
import { progress } from './progress.ts'

/** A name goes on dsh's command line, which on Windows passes through a shell. */
const PROFILE_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u
const OUTPUT_LINES_SHOWN = 8

/** `output` gets the lines of dsh and pnpm as they come. */
async function addWithDsh(profile: string, { host, signal }: EditContext, output: string[]): Promise<void> {
  const tryAgain = t`run ${setupCommand(host, profile)}`
  await mkdir(host.home, { recursive: true })
  const dsh = await findDsh(host.home, signal)
  if (!dsh) {
    const fix = t`run npm install -g @deepseek-ai/dsh, then ${tryAgain}`
    throw new Fault('command-not-found', t`dsh is not on PATH, and npx has no copy of it`, fix)
  }
  const folder = profileFolder(host.home, profile)
  await mkdir(folder, { recursive: true })
  await copyInto(folder)
  const { spawnProgram } = await import('../platform/processes/spawn.ts')
  const child = spawnProgram(dsh, ['plugin', '--profile', profile, 'add', ownSource()], {
    cwd: folder,
    env: { ...process.env, DSH_HOME: host.home },
    stdio: ['ignore', 'pipe', 'pipe'],
    signal,
  })
  for (const input of [child.stdout!, child.stderr!])
    createInterface({ input }).on('line', line => line.trim() && output.push(line))
  const [code] = await once(child, 'close')
  if (code !== 0) {
    const lastLines = output.slice(-OUTPUT_LINES_SHOWN)
    const message = t`dsh could not install the plugin in the profile ${profile}: ${excerpt(lastLines.join(' '), 1200)}`
    throw new Fault(
      'exited',
      message,
      t`check that pnpm is installed (npm install -g pnpm) and reaches its registry, then ${tryAgain}`,
    )
  }
  await removeOtherCopies(folder)
}

async function setUpProfile(profile: string, context: EditContext): Promise<Report> {
  const said = (outcome: string, line: Text): Report => ({ ok: true, lines: [line], json: { outcome } })
  const before = await installationIn(context.host.home, profile)
  if (before && isNewer(before.version, PACKAGE.version))
    return said(
      'newer',
      t`The profile ${profile} keeps its version ${before.version}, which is newer than this command`,
    )
  if (before && (isOwnSource(before.source) || runsFrom(context.host, profile)))
    return said('current', t`The profile ${profile} is up to date`)
  const output: string[] = []
  const step = (): string => [`Installing the plugin in the profile ${profile}`, ...output.slice(-1)].join(': ')
  await progress.during(step, () => addWithDsh(profile, context, output))
  const done = t`${PACKAGE.name} ${PACKAGE.version} in the profile ${profile}`
  return before ? said('upgraded', t`Upgraded to ${done}`) : said('installed', t`Installed ${done}`)
}

/** With no names, it takes the web and headless profiles. */
export async function setup(context: EditContext, names: readonly string[]): Promise<Report> {
  const odd = names.find(name => !PROFILE_NAME.test(name))
  if (odd !== undefined) throw new UsageError(t`"${excerpt(odd, 40)}" is not the name of a profile`)
  const reports = new Map<string, Report>()
  for (const profile of names.length > 0 ? names : DEFAULT_PROFILES) {
    context.signal.throwIfAborted()
    reports.set(profile, await setUpProfile(profile, context).catch(failureReport))
  }
  const profiles = [...reports].map(([profile, { json }]) => ({ profile, ...json }))
  const changed = profiles.some(json => 'outcome' in json && ['installed', 'upgraded'].includes(json.outcome as string))
  return {
    ok: [...reports.values()].every(({ ok }) => ok),
    lines: [
      ...[...reports.values()].flatMap(({ lines }) => lines),
      ...(changed ? [t`If dsh is running, restart it.`] : []),
    ],
    json: { profiles },
  }
}

/**
 * Runs `setup` where servers.json would otherwise not be read, and adds the outcome to the report of an edit. Once
 * any profile has the plugin, one that lacks it lacks it by the user's choice.
 */
export async function withSetup(context: EditContext, report: Report, flags: Flags): Promise<Report> {
  if (flags['dry-run'] || !context.host.spansProfiles) return report
  const installed = await installations(context.host.home)
  const outdated = installed.filter(({ readsServersFile }) => !readsServersFile).map(({ profile }) => profile)
  const needed = DEFAULT_PROFILES.filter(name => installed.length === 0 || outdated.includes(name))
  if (needed.length === 0) return report
  const { ok, lines, json } = await setup(context, needed)
  return { ok: report.ok && ok, lines: [...report.lines, ...lines], json: { ...report.json, setup: json } }
}
