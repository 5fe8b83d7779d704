// The switch on dsh's Plugins page. It drops only our bundle, so the rows that the user wrote must stop by themselves.
import type { Host } from '../platform/host.ts'
import { profileFolder } from '../platform/paths.ts'
import { isSwitchedOff, manifestPath, readManifest, switchedOffNote } from '../profile/installation.ts'

export class OffSwitch {
  #wasOff = false

  /** The file that holds the switch. */
  path({ home, profile }: Host): string {
    return manifestPath(profileFolder(home, profile))
  }

  /** Tells the user once each time that it is found to have been switched off. */
  async isOff(host: Host): Promise<boolean> {
    const isOff = isSwitchedOff(await readManifest(profileFolder(host.home, host.profile)))
    if (isOff && !this.#wasOff) host.warn(switchedOffNote(host.profile))
    this.#wasOff = isOff
    return isOff
  }
}
