import { Fault } from '../../fault/fault.js';
import { realPath } from '../../platform/paths.js';
import { fileStamps, foldersWithData } from '../../consent/folders/private-folder.js';
import { pathIntoWorkspace } from '../../consent/folders/relative-paths.js';
import { filesLeftNote, oldDataNote, strayPathNote } from '../../consent/folders/untrusted.js';
/** The places at which a result has named the old data, and those at which stderr has named a file. */
const [toldOfOldData, toldOfFiles] = [new WeakSet(), new WeakSet()];
function isFirstTime(told, place) {
    return !told.has(place) && !!told.add(place);
}
/** The data that the server has in folders of ours, for `get` and `doctor`. Only `old` leaves out the folder in use. */
export function dataNotes({ server, host, workspace, place }, only) {
    return foldersWithData(host.home, server, realPath(workspace)).flatMap(folder => {
        if (place.kind !== 'private' || folder !== place.folder)
            return oldDataNote(server, folder);
        return only
            ? []
            : `${server} keeps its data for this workspace in ${folder}. With that as its cwd, it goes on using it if the workspace is trusted`;
    });
}
/** Call this before the request is sent. The function that it returns gives the notes, once the request has ended. */
function watchFolder(placement, args) {
    const { server, host, workspace, place } = placement;
    const before = place.kind === 'private' && fileStamps(place.folder);
    return () => {
        const notes = isFirstTime(toldOfOldData, place) ? dataNotes(placement, 'old') : [];
        if (place.kind !== 'private' || !before)
            return notes;
        const written = [...fileStamps(place.folder)].flatMap(([file, stamp]) => (before.get(file) === stamp ? [] : file));
        if (written.length > 0) {
            if (isFirstTime(toldOfFiles, place))
                host.warn(`${server}: ${filesLeftNote(written, host, workspace)}`);
            return [...notes, filesLeftNote(written, host, workspace)];
        }
        const path = pathIntoWorkspace(args, workspace);
        return path === undefined ? notes : [...notes, strayPathNote(path, host, workspace)];
    };
}
export async function withFolderNotes(placement, args, call) {
    const notesOfCall = watchFolder(placement, args);
    const texts = () => notesOfCall().map(note => `[${note}]`);
    try {
        const value = await call();
        return { ...value, content: [...value.content, ...texts().map(text => ({ type: 'text', text }))] };
    }
    catch (error) {
        // Any other error is the tool's own answer.
        if (error instanceof Error && !(error instanceof Fault) && !('didNotRun' in error))
            error.message = [error.message, ...texts()].join('\n');
        throw error;
    }
}
