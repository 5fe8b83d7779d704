import { profileFolder } from '../../platform/paths.js';
import { isSwitchedOff, manifestPath, readManifest, switchedOffNote } from '../../inventory/profile/installation.js';
export class OffSwitch {
    /** At the last reading. */
    wasOff = false;
    #reading;
    /** The file that holds the switch. */
    path({ home, profile }) {
        return manifestPath(profileFolder(home, profile));
    }
    /** Rows that load together share one reading, so they keep their order, and the first keeps a name that two want. */
    isOff(host) {
        return (this.#reading ??= this.#read(host).finally(() => (this.#reading = undefined)));
    }
    /** Tells the user once each time that the plugin has been switched off. */
    async #read(host) {
        const isOff = isSwitchedOff(await readManifest(profileFolder(host.home, host.profile)));
        if (isOff && !this.wasOff)
            host.warn(switchedOffNote(host.profile));
        this.wasOff = isOff;
        return isOff;
    }
}
