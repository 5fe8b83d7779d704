/** The option that the user chose, if they chose exactly one and typed nothing. Only such an answer is consent. */
export function soleChoice(answer) {
    if (typeof answer === 'string' || answer.typed !== undefined)
        return undefined;
    return answer.selected.length === 1 ? answer.selected[0] : undefined;
}
