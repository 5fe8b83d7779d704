import type { Field, Question, ShownCall } from '../platform/host.ts';
export interface ConversationRequests {
    /** Tells dsh the language of the page. */
    locale: {
        params: {
            locale: string;
        };
        result: null;
    };
    /** Null if the card has gone. */
    card: {
        params: {
            id: string;
            locale: string;
        };
        result: CardView | null;
    };
    /** An image among the saved results, by the name of its file, as a data URL. Null if it is gone. */
    image: {
        params: {
            name: string;
        };
        result: string | null;
    };
}
/** The id of each question of ours starts with this. The rest cannot be guessed. */
export declare const CARD_ID_PREFIX = "mcp-card:";
/** Options are given by their positions. */
export interface Entry {
    selected: number[];
    typed?: string;
}
/** It goes through dsh, as the text of a typed answer: the card's id, and then this as JSON. */
export interface CardAnswer extends Entry {
    entries?: Entry[];
}
export interface FieldView extends Pick<Field, 'title' | 'description' | 'required' | 'multiple'> {
    limits?: string;
    problem?: string;
    options: string[];
    entry: Entry;
}
export interface CallView extends Pick<ShownCall, 'tool' | 'rows'> {
    from?: string;
}
/** A `Question` in the user's language. */
export interface CardView extends Pick<Question, 'kind' | 'verbatim'> {
    title: string;
    from?: string;
    text: string;
    problem?: string;
    calls?: CallView[];
    link?: {
        label: string;
        url: string;
    };
    /** The code to confirm in a device sign-in. */
    code?: string;
    options: string[];
    typing?: string;
    fields?: FieldView[];
}
/** How a result names an image that the model was not given. The group is the name of its file. */
export declare const SAVED_IMAGE: RegExp;
