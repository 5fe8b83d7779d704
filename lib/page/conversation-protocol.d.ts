export interface ConversationRequests {
    /** Tells dsh the language of the page. */
    locale: {
        params: {
            locale: string;
        };
        result: null;
    };
}
