// What add, remove and migrate share.
import { hasPackage, type Profile } from '../profile/profile.ts'
import { Fault } from '../fault/fault.ts'
import { PACKAGE } from '../platform/package.ts'
import type { Report, Scene } from '../verbs/verb.ts'
import { savePatchFile } from './patch-edit.ts'

/** Saves the edited file, and reports that. */
export async function finish(
  profile: Profile,
  scene: Scene,
  dryRun: boolean,
  done: string,
  details: string[],
): Promise<Report> {
  const backup = await savePatchFile(profile.file, dryRun, scene.signal)
  const { path } = profile.file
  const lines = [dryRun ? `Dry run, nothing written. Would have: ${done}` : done, ...details]
  return {
    ok: true,
    lines: [...lines, `file: ${path}`, ...(backup ? [`backup: ${backup}`] : [])],
    json: { dryRun, file: path, backup, summary: done, details },
  }
}

export function requirePackage({ name, folder }: Profile): void {
  if (hasPackage(folder)) return
  const fix = `run dsh plugin --profile ${name} add <this plugin's git URL or tarball> first`
  throw new Fault(
    'invalid-config',
    `the profile ${name} does not have ${PACKAGE.name}, and would not boot with its row`,
    fix,
  )
}
