// The switch on dsh's Plugins page. It drops only our bundle, so the rows that the user wrote must stop by themselves.
import type { Host } from '../../platform/host.ts'
import { profileFolder } from '../../platform/paths.ts'
import { isSwitchedOff, manifestPath, readManifest, switchedOffNote } from '../../inventory/profile/installation.ts'

export class OffSwitch {
  /** At the last reading. */
  wasOff = false
  #reading: Promise<boolean> | undefined

  /** The file that holds the switch. */
  path({ home, profile }: Host): string {
    return manifestPath(profileFolder(home, profile))
  }

  /** Rows that load together share one reading, so they keep their order, and the first keeps a name that two want. */
  isOff(host: Host): Promise<boolean> {
    return (this.#reading ??= this.#read(host).finally(() => (this.#reading = undefined)))
  }

  /** Tells the user once each time that the plugin has been switched off. */
  async #read(host: Host): Promise<boolean> {
    const isOff = isSwitchedOff(await readManifest(profileFolder(host.home, host.profile)))
    if (isOff && !this.wasOff) host.warn(switchedOffNote(host.profile))
    this.wasOff = isOff
    return isOff
  }
}
