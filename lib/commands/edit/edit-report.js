const PAST_TENSE = {
    add: 'Added',
    remove: 'Removed',
    move: 'Moved',
    change: 'Changed',
    rename: 'Renamed',
    enable: 'Enabled',
    disable: 'Disabled',
};
export function editReport({ action, object, details: own }, saved, dryRun = false) {
    const summary = dryRun ? `Would ${action} ${object}` : `${PAST_TENSE[action]} ${object}`;
    const details = [...own, ...saved.notes];
    const places = [...saved.files.map(file => `file: ${file}`), ...saved.backups.map(file => `backup: ${file}`)];
    return {
        ok: true,
        lines: [dryRun ? `Dry run, nothing written. ${summary}` : summary, ...details, ...places],
        json: { dryRun, file: saved.files[0], backup: saved.backups[0], summary, details },
    };
}
