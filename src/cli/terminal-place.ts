// Where dsh-mcp runs: for which dsh home, profile and folder.
import { resolve, sep } from 'node:path'
import type { Host } from '../platform/host.ts'
import { PACKAGE_FOLDER } from '../platform/package.ts'
import { dshHome, profileIn } from '../platform/paths.ts'

export type Place = Pick<Host, 'home' | 'cwd' | 'cwdIsUnknown' | 'profile' | 'spansProfiles'>

/** The profile that this command is installed in, if it is not a global one. */
function owningProfile(): string | undefined {
  return profileIn(PACKAGE_FOLDER.split(`${sep}node_modules${sep}`)[0]!)
}

/** `named` is the value of `--dsh-profile`. */
export function terminalPlace(named: string | undefined): Place {
  const runsIn = profileIn(process.cwd())
  const profile = named ?? runsIn ?? owningProfile()
  // `dsh plugin exec` starts us in the profile's folder, and only PWD still names the user's own folder.
  const cwd = runsIn && process.env.PWD ? resolve(process.env.PWD) : process.cwd()
  return {
    home: dshHome(cwd),
    cwd,
    cwdIsUnknown: runsIn !== undefined && !process.env.PWD,
    profile: profile ?? 'web',
    spansProfiles: profile === undefined,
  }
}
