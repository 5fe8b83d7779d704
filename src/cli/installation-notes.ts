// Whether the plugin in each profile is the same code as this command.
import { realpathSync } from 'node:fs'
import { sep } from 'node:path'
import { type Installation, installations, switchedOffNote } from '../inventory/profile/installation.ts'
import { t, type Text } from '../language/text.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import type { Host } from '../platform/host.ts'
import { LIB_FOLDER, PACKAGE } from '../platform/package.ts'
import { profileFolder } from '../platform/paths.ts'
import { isCopySource, isOwnSource } from './own-copy.ts'

export const DEFAULT_PROFILES = ['web', 'headless']

/** A release is newer than its own pre-releases. */
export function isNewer(version: string, than: string): boolean {
  // The comparison takes 10 ms to load.
  if (version === than) return false
  const [a, b] = [version, than].map(full => (full.includes('-') ? full : `${full}-zzz`))
  return a!.localeCompare(b!, 'en', { numeric: true }) > 0
}

/** Whether this command is the profile's own plugin. */
export function runsFrom({ home }: Host, profile: string): boolean {
  return realpathSync.native(LIB_FOLDER).startsWith(realpathSync.native(profileFolder(home, profile)) + sep)
}

export function setupCommand(host: Host, profile: string): string {
  const words = DEFAULT_PROFILES.includes(profile) ? 'setup' : `setup ${profile}`
  return shellCommand({ home: host.home, profile, spansProfiles: true }, words)
}

function mismatch(
  { profile, version, source, readsServersFile }: Installation,
  host: Host,
  comparesCode: boolean,
): Text | undefined {
  const has = t`the profile ${profile} has version ${version} of the plugin, and this command is ${PACKAGE.version}`
  if (isNewer(version, PACKAGE.version)) return t`${has}. To upgrade this command, install it again with npm install -g`
  const upgrade = t`To upgrade the profile, run: ${setupCommand(host, profile)}`
  if (version !== PACKAGE.version) return t`${has}. ${upgrade}`
  const isOtherBuild = !readsServersFile || (comparesCode && isCopySource(source) && !isOwnSource(source))
  return isOtherBuild
    ? t`the profile ${profile} has another build of the plugin than this command. ${upgrade}`
    : undefined
}

/** What the user should know of the plugin in the profiles that this command speaks for. Comparing the code reads all of it. */
export async function installationNotes(host: Host, comparesCode: boolean): Promise<Text[]> {
  const concerned = (await installations(host.home)).filter(
    ({ profile }) => host.spansProfiles || profile === host.profile,
  )
  const others = concerned.filter(({ profile }) => !runsFrom(host, profile))
  return [
    ...others.flatMap(installation => mismatch(installation, host, comparesCode) ?? []),
    ...concerned.filter(({ switchedOff }) => switchedOff).map(({ profile }) => switchedOffNote(profile)),
  ].map(note => t`note: ${note}`)
}
