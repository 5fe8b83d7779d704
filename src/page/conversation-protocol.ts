// What our code in a conversation and dsh send each other, on the channel of the settings page.

export interface ConversationRequests {
  /** Tells dsh the language of the page. */
  locale: { params: { locale: string }; result: null }
}
