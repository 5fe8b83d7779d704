// What our code in a conversation and dsh send each other, on the channel of the settings page.
export {};
