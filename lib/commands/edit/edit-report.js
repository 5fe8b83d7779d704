const PAST_TENSE = {
    add: 'Added',
    remove: 'Removed',
    move: 'Moved',
    change: 'Changed',
    enable: 'Enabled',
    disable: 'Disabled',
};
export function editReport({ action, object }, { dryRun = false, file, backup, details }) {
    const summary = dryRun ? `Would ${action} ${object}` : `${PAST_TENSE[action]} ${object}`;
    const lines = [dryRun ? `Dry run, nothing written. ${summary}` : summary, ...details, `file: ${file}`];
    return {
        ok: true,
        lines: backup ? [...lines, `backup: ${backup}`] : lines,
        json: { dryRun, file, backup, summary, details },
    };
}
export function addReport(names, place, outcome) {
    const report = editReport({ action: 'add', object: `${names.join(', ')} to ${place}` }, outcome);
    return { ...report, json: { ...report.json, names } };
}
