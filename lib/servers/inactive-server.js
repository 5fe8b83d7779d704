// A server that is switched off, or whose settings cannot be used. It has a state, and nothing to supervise.
import { NO_TOOLS } from '../catalog/catalog.js';
import { faultOf } from './state.js';
export function whyInactive({ name, state, fault, warnings, refusal, listed }) {
    const reason = fault ?? refusal;
    if (reason)
        return reason;
    if (listed?.standing === 'elsewhere')
        return new Error(`${name} cannot be used here: ${warnings.at(-1)}.`);
    if (state.tag === 'unchecked')
        return new Error(`${name} was ${warnings.join('; ')}.`);
    return new Error(`The MCP server ${name} is disabled. To use it, the user can run /mcp enable ${name}.`);
}
export class InactiveServer {
    name;
    snapshot;
    constructor(known) {
        this.name = known.name;
        const fault = faultOf(known.state);
        this.snapshot = { ...known, active: false, fault, review: {}, exposed: NO_TOOLS, workarounds: [] };
    }
    #refuse = () => Promise.reject(whyInactive(this.snapshot));
    connect = this.#refuse;
    reconnect = this.#refuse;
    loadTools = this.#refuse;
    callTool = this.#refuse;
    request = this.#refuse;
    signIn = this.#refuse;
    signOut = this.#refuse;
    recordShown = this.#refuse;
    approve = this.#refuse;
    forWorkspace() {
        return this;
    }
    async diagnose() {
        const { state, fault, warnings, refusal } = this.snapshot;
        if (fault)
            return [{ stage: 'config', fault: fault.toJSON() }];
        const detail = state.tag === 'disabled' ? `it was not checked: ${refusal?.message ?? 'it is disabled'}` : warnings.join('; ');
        return [{ stage: 'config', detail }];
    }
    async start() { }
    async restoreTools() { }
    async secretChanged() { }
    async dispose() { }
}
