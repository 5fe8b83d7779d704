/** Takes something to undo once the confined process has ended, or has failed to start. */
export type OnClose = (cleanup: () => void) => void;
