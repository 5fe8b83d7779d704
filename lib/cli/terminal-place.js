// Where dsh-mcp runs: for which dsh home, profile and folder.
import { resolve, sep } from 'node:path';
import { dshHome, profileIn } from '../platform/paths.js';
/** The profile that this command is installed in, if it is not a global one. */
function owningProfile() {
    return profileIn(import.meta.dirname.split(`${sep}node_modules${sep}`)[0]);
}
/** `named` is the value of `--dsh-profile`. */
export function terminalPlace(named) {
    const runsIn = profileIn(process.cwd());
    const profile = named ?? runsIn ?? owningProfile();
    // `dsh plugin exec` starts us in the profile's folder, and only PWD still names the user's own folder.
    const cwd = runsIn && process.env.PWD ? resolve(process.env.PWD) : process.cwd();
    return {
        home: dshHome(cwd),
        cwd,
        cwdIsUnknown: runsIn !== undefined && !process.env.PWD,
        profile: profile ?? 'web',
        spansProfiles: profile === undefined,
    };
}
