import { paragraphs } from '../../platform/question.js';
import { withTypedText } from './dialogue.js';
import { CONTROLS, KEEP, shortened } from './field.js';
const SEND = 'Send';
const CHANGE = 'Change an answer';
/** Up to this many fields, the last field's card is the review: it has room for the earlier answer. */
const MAX_FIELDS_WITHOUT_SUMMARY = 2;
export class Form {
    #dialogue;
    #fields;
    #values = new Map();
    constructor(dialogue, fields) {
        this.#dialogue = dialogue;
        this.#fields = fields;
    }
    async fillIn() {
        for (let at = 0; at < this.#fields.length;) {
            const step = await this.#askField(at);
            if (typeof step === 'object')
                return step;
            at += step === 'back' ? -1 : 1;
        }
        const refusal = this.#hasSummary ? await this.#review() : undefined;
        const content = this.#fields.flatMap(field => this.#values.has(field) ? [[field.name, this.#values.get(field)]] : []);
        return refusal ?? { action: 'accept', content: Object.fromEntries(content) };
    }
    get #hasSummary() {
        return this.#fields.length > MAX_FIELDS_WITHOUT_SUMMARY;
    }
    #answersTo(fields) {
        const { given = [], leftOut } = Object.groupBy(fields, field => (this.#values.has(field) ? 'given' : 'leftOut'));
        const lines = given.map(field => `${field.title}: ${field.show(this.#values.get(field))}`);
        return [...lines, ...(leftOut ? [`Left out: ${leftOut.map(({ title }) => title).join(', ')}`] : [])].join('\n');
    }
    async #askField(at) {
        const field = this.#fields[at];
        const total = this.#fields.length;
        const kept = this.#values.get(field) ?? field.default;
        const whose = this.#values.has(field) ? 'my answer' : 'the default';
        const keep = kept === undefined ? undefined : `${KEEP}${whose}: ${shortened(field.show(kept), 100)}`;
        const controls = [keep, field.isList && CONTROLS.none, !field.required && CONTROLS.skip, at > 0 && CONTROLS.back];
        const sends = at > 0 && at === total - 1 && !this.#hasSummary;
        const recap = sends && `This last answer sends the form, with:\n${this.#answersTo(this.#fields.slice(0, at))}`;
        const question = {
            title: total > 1 ? `${this.#dialogue.title} (${at + 1} of ${total})` : this.#dialogue.title,
            text: paragraphs(this.#dialogue.message, recap, field.prompt),
            options: [...field.choices.keys(), ...controls.filter(control => typeof control === 'string')],
            multiple: field.isList,
        };
        for (let asked = question;;) {
            const answer = await this.#dialogue.ask(asked);
            if ('action' in answer)
                return answer;
            const goesBack = answer.selected.includes(CONTROLS.back);
            const given = { ...answer, selected: answer.selected.filter(label => label !== CONTROLS.back) };
            if (goesBack && isSilent(given))
                return 'back';
            const reading = readField(field, given, keep !== undefined && given.selected.includes(keep) ? kept : undefined);
            if (reading && 'problem' in reading) {
                asked = withTypedText(question, `That answer does not fit. ${reading.problem}`, answer);
                continue;
            }
            if (reading)
                this.#values.set(field, reading.value);
            else
                this.#values.delete(field);
            return goesBack ? 'back' : 'next';
        }
    }
    /** Resolves to nothing once the user sends the form. */
    async #review() {
        const title = `${this.#dialogue.title}: send these answers?`;
        const labels = this.#fields.map((field, at) => `${at + 1}. ${field.title}`);
        for (;;) {
            // The card's Skip button must not throw the answers away: the user may have been pressing it for each field.
            const choice = await this.#dialogue.choose({
                title,
                text: this.#answersTo(this.#fields),
                options: [SEND, CHANGE],
            }, 'ask-again');
            if (choice !== CHANGE)
                return typeof choice === 'object' ? choice : undefined;
            const which = {
                title: `${this.#dialogue.title}: change which answer?`,
                text: '',
                options: [CONTROLS.back, ...labels],
            };
            const picked = await this.#dialogue.choose(which, 'ask-again');
            if (typeof picked === 'object')
                return picked;
            const step = labels.includes(picked) ? await this.#askField(labels.indexOf(picked)) : undefined;
            if (typeof step === 'object')
                return step;
        }
    }
}
function isSilent({ selected, typed }) {
    return selected.length === 0 && typed === undefined;
}
/** Undefined if the field is left out. `kept` is the default or the earlier answer, if the user chose to keep that. */
function readField(field, answer, kept) {
    if (isSilent(answer))
        return field.required ? { problem: 'An answer is needed.' } : undefined;
    const sole = [CONTROLS.skip, CONTROLS.none, CONTROLS.decline].find(label => answer.selected.includes(label));
    if (sole && (answer.selected.length > 1 || answer.typed !== undefined))
        return { problem: `"${sole}" cannot be chosen together with something else.` };
    if (sole)
        return sole === CONTROLS.none ? field.check([]) : undefined;
    if (kept !== undefined && !field.isList)
        return { value: kept };
    return field.read({ ...answer, selected: answer.selected.filter(label => field.choices.has(label)) }, kept);
}
