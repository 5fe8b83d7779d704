// The model and the user get the same fix, except for first steps that only the model can take.
export const FOR_MODEL = {
    connect: 'call mcp_connect, or ',
    leaveToUser: 'leave it to the user, who can ',
    stopAsking: 'do not ask again unless the user wants to sign in. If so, ',
};
const MODEL_STEP = new RegExp(`(?:${Object.values(FOR_MODEL).join('|')})+(?=run )`, 'g');
/** Text that may hold fixes, without the steps that a user cannot take. */
export function forUser(text) {
    return text.replace(MODEL_STEP, '');
}
