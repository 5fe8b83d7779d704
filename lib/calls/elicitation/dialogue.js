import { paragraphs, soleChoice } from '../../platform/question.js';
import { CONTROLS, shortened } from './field.js';
const MAX_MESSAGE_LENGTH = 10_000;
const YES = /^(?:y|yes|ok|okay|done|好|好的|是|完成|已完成|继续|确认|发送)[.!。！]?$/i;
/** The question again, with why. The new card's text box is empty, so what was typed is shown for copying. */
export function withTypedText(question, why, { typed }) {
    const text = paragraphs(question.text, typed === undefined ? why : `${why} You wrote:`);
    return { ...question, text, verbatim: typed };
}
export class Dialogue {
    title;
    /** What the server wrote. */
    message;
    #prompter;
    #signal;
    constructor(server, message, prompter, signal) {
        this.title = `The MCP server ${server} asks`;
        this.message = shortened(message, MAX_MESSAGE_LENGTH).trim();
        this.#prompter = prompter;
        this.#signal = signal;
    }
    async ask(question) {
        const options = [...(question.options ?? []), CONTROLS.decline];
        const answer = await this.#prompter.ask({ ...question, options }, this.#signal);
        if (typeof answer === 'string')
            return { action: 'cancel' };
        return soleChoice(answer) === CONTROLS.decline ? { action: 'decline' } : answer;
    }
    /** Asks until one option is chosen or typed. A word such as "done" chooses the first. */
    async choose(question, onSkip = 'cancel') {
        const { options } = question;
        for (let asked = question;;) {
            const answer = await this.ask(asked);
            if ('action' in answer)
                return answer;
            const word = (answer.selected[0] ?? answer.typed)?.toLowerCase();
            if (word === undefined && onSkip === 'cancel')
                return { action: 'cancel' };
            if (word === CONTROLS.decline.toLowerCase())
                return { action: 'decline' };
            const chosen = YES.test(word ?? '') ? options[0] : options.find(option => option.toLowerCase() === word);
            if (chosen !== undefined)
                return chosen;
            asked = withTypedText(question, 'Nothing was sent. Choose one of the options.', answer);
        }
    }
    /** Tells the user why the request cannot be answered. */
    async cannotAnswer(why) {
        await this.choose({ title: this.title, text: paragraphs(this.message, why), options: ['Close'] });
        return { action: 'cancel' };
    }
}
