import { needsWorkspace } from '../../settings/working-folder.js';
import { Fault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { realPath } from '../../platform/paths.js';
import { folderStamp, shownFolder } from './folder.js';
import { privateFolder } from './private-folder.js';
import { firstRelativePath, possiblePaths } from './relative-paths.js';
import { TrustStore } from './trust-store.js';
import { untrustedFault } from './untrusted.js';
/** Asks the disk, and so holds only for now: a path can come to lead elsewhere. */
export function placeFor(spec, path, host) {
    const workspace = realPath(path);
    const trusted = TrustStore.of(host.home).trusts(workspace);
    if (trusted) {
        const stamp = folderStamp(workspace);
        if (stamp)
            return { kind: 'workspace', folder: workspace, stamp };
        const message = `the workspace ${shownFolder(workspace)} does not exist any more`;
        const fix = 'make that folder again, or go on in a conversation of another workspace';
        return { kind: 'gone', why: new Fault('invalid-config', message, fix, { didNotRun: true }) };
    }
    const folder = privateFolder(host.home, spec.serverName, workspace);
    const need = needsWorkspace(spec)
        ? '${workspaceFolder}'
        : firstRelativePath(possiblePaths(spec, host), [workspace, folder]);
    if (need === undefined)
        return { kind: 'private', folder };
    const why = untrustedFault(host, workspace, `its settings depend on the folder (${excerpt(need, 100)})`);
    return { kind: trusted === false ? 'refused' : 'undecided', why };
}
export function isSamePlace(one, other) {
    const identity = (place) => JSON.stringify('why' in place ? [place.kind, place.why.message] : place);
    return identity(one) === identity(other);
}
