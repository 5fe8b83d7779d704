// Which command carries out each action of the page.
import { login, logout } from '../commands/account.js';
import { reconnect } from '../commands/inspect.js';
import { findServer } from '../supervisor/servers.js';
/** A command that tries a server succeeds even if the server then fails. The user wants to know the latter. */
function unlessFaulty({ servers }, name, done) {
    const { fault } = findServer(servers, name).snapshot;
    return fault ? { problem: { fault: fault.toJSON() } } : { done };
}
export async function perform(context, action) {
    switch (action.type) {
        case 'login':
            // The page shows the link: dsh may run on another machine than the browser.
            await login(context, action.name, { browser: false });
            return unlessFaulty(context, action.name, 'signed-in');
        case 'logout': {
            const { json } = await logout(context, action.name);
            return { done: json.logouts[0].outcome };
        }
        case 'reconnect':
            await reconnect(context, action.name);
            return unlessFaulty(context, action.name, 'connected');
    }
}
