// On Linux a rule is a mount on a file, and ends when that file is replaced from outside, as git does with its config.
import { existsSync, statSync, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { ignore } from '../../platform/time.js';
function identityOf(path) {
    try {
        const { dev, ino, birthtimeNs } = statSync(path, { bigint: true });
        return `${dev} ${ino} ${birthtimeNs}`;
    }
    catch {
        return undefined;
    }
}
function nearestFolderAbove(path) {
    const folder = dirname(path);
    return existsSync(folder) ? folder : nearestFolderAbove(folder);
}
/** Reports each of `paths` that is made, removed or replaced. */
export function watchForReplacement(paths, onClose, onReplaced) {
    for (const [folder, below] of Map.groupBy(paths, nearestFolderAbove)) {
        // For a path whose folder is missing, that folder is what appears first.
        const nextSteps = below.map(path => join(folder, path.slice(folder.length).split('/').find(Boolean) ?? ''));
        const identities = new Map(nextSteps.map(path => [path, identityOf(path)]));
        const watcher = watch(folder, { persistent: false }, (_, name) => {
            const path = join(folder, name ?? '');
            if (identities.has(path) && identities.get(path) !== identityOf(path))
                onReplaced(path);
        }).on('error', ignore);
        onClose(() => watcher.close());
    }
}
