// The machine has run out of something, such as disk space. No setting is wrong, and the problem can end by itself.
const FREE_SPACE = 'free some space on that disk';
const CLOSE_PROGRAMS = 'close some programs, or use fewer servers';
const SHORTAGES = new Map([
    ['ENOSPC', { reason: 'the disk is full', fix: FREE_SPACE }],
    ['EDQUOT', { reason: 'the disk quota is used up', fix: `${FREE_SPACE}, or raise the quota` }],
    [
        'EFBIG',
        { reason: 'there is no room for a file of this size', fix: `${FREE_SPACE}, or raise the limit (ulimit -f)` },
    ],
    [
        'EMFILE',
        { reason: 'this process has too many open files', fix: 'raise the limit (ulimit -n), or use fewer servers' },
    ],
    ['ENFILE', { reason: 'the system has too many open files', fix: CLOSE_PROGRAMS }],
    ['ENOMEM', { reason: 'the system is out of memory', fix: CLOSE_PROGRAMS }],
]);
/** From `spawn`, EAGAIN means this. */
const PROCESSES = {
    reason: 'there are too many processes',
    fix: `${CLOSE_PROGRAMS}, or raise the limit (ulimit -u)`,
};
/** The shortage that a system error reports, if any. Its reason ends with the error's code. */
export function shortageOf(error) {
    if (!(error instanceof Error))
        return undefined;
    const { code, syscall } = error;
    const shortage = code === 'EAGAIN' && syscall?.startsWith('spawn') ? PROCESSES : SHORTAGES.get(code);
    return shortage && { reason: `${shortage.reason} (${code})`, fix: shortage.fix };
}
