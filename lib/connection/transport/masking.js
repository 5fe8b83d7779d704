import { RPC_CODES } from '../../fault/fault.js';
import { isObject } from '../../platform/json/json.js';
const MAX_REMEMBERED_URIS = 10_000;
/** The members of a result, or of a notification's params, that we only compare or send back. */
const OPAQUE = new Set(['requestState', 'nextCursor', 'taskId', 'requestId', 'progressToken']);
/** The members of a question that are only shown. Its field names, choices and defaults go back in the answer. */
const SHOWN = new Set(['message', 'title', 'description']);
/** An error in reply to one of these is shown as a fault. */
const CONNECTS = new Set(['initialize', 'server/discover', 'tools/list', 'subscriptions/listen', 'ping']);
/** By the item whose `text` has been masked. It is only for checking a digest. */
export const textBeforeMasking = new WeakMap();
function objectsIn(list) {
    return Array.isArray(list) ? list.filter(isObject) : [];
}
function isBinary(parent, key) {
    return key === 'blob' ? 'uri' in parent : key === 'data' && (parent.type === 'image' || parent.type === 'audio');
}
/** Visits each object and array in `root`, but not in `except`. It uses no recursion, so no depth overflows the stack. */
function walk(root, except, visit) {
    for (const stack = [root]; stack.length > 0;) {
        const value = stack.pop();
        if (typeof value !== 'object' || value === null || value === except)
            continue;
        visit(value);
        for (const item of Object.values(value))
            if (typeof item === 'object')
                stack.push(item);
    }
}
/** It changes a message in place, which nothing else may hold yet. */
export class MessageMasker {
    #secrets;
    /** The URIs that held a credential, by their masked form. */
    #uris = new Map();
    constructor(secrets) {
        this.#secrets = secrets;
    }
    /** For a request or a notification from the server. */
    maskParams({ method, params }) {
        if (!this.#secrets.hasCredentials)
            return;
        if (method === 'elicitation/create')
            return this.#maskQuestion(params);
        const keep = (parent, key) => parent === params && OPAQUE.has(key);
        this.#maskAll(params, keep);
    }
    maskReply({ method }, reply) {
        const { result, error } = reply;
        if (CONNECTS.has(method)) {
            if (typeof error === 'string')
                reply.error = this.#secrets.maskFault(error);
            if (isObject(error) && typeof error.message === 'string')
                error.message = this.#secrets.maskFault(error.message);
        }
        if (!this.#secrets.hasCredentials)
            return;
        if (isObject(result))
            this.#maskResult(result);
        else if (typeof reply.error === 'string')
            reply.error = this.#secrets.mask(reply.error);
        else if (isObject(error))
            this.#maskError(error);
    }
    /** Lets a resource be read by the masked URI under which it was shown. No other text is ever unmasked. */
    restoreUri(request) {
        const uri = request.method === 'resources/read' && this.#uris.get(request.params?.uri);
        return uri ? { ...request, params: { ...request.params, uri } } : request;
    }
    #maskResult(result) {
        const prompts = objectsIn(result.prompts);
        const promptArguments = prompts.flatMap(prompt => objectsIn(prompt.arguments));
        const calledByName = new Set([...objectsIn(result.tools), ...prompts, ...promptArguments]);
        const questions = [result.resultType, result.status].includes('input_required') ? result.inputRequests : undefined;
        this.#maskQuestion(questions);
        const keep = (parent, key) => parent === result ? OPAQUE.has(key) : key === 'name' ? calledByName.has(parent) : isBinary(parent, key);
        this.#maskAll(result, keep, questions);
    }
    #maskError(error) {
        const asksForLinks = error.code === RPC_CODES.urlElicitationRequired && isObject(error.data);
        const questions = asksForLinks ? error.data.elicitations : undefined;
        this.#maskQuestion(questions);
        this.#maskAll(error, () => false, questions);
    }
    #maskQuestion(question) {
        walk(question, undefined, container => {
            if (Array.isArray(container))
                return;
            for (const key of SHOWN) {
                const text = container[key];
                if (typeof text === 'string')
                    container[key] = this.#secrets.mask(text);
            }
        });
    }
    #maskAll(root, keep, except) {
        walk(root, except, container => {
            if (!Array.isArray(container))
                return this.#maskMembers(container, keep);
            container.forEach((item, at) => {
                if (typeof item === 'string')
                    container[at] = this.#secrets.mask(item);
            });
        });
    }
    #maskMembers(object, keep) {
        Object.entries(object).forEach(([key, value], at) => {
            if (typeof value === 'string' && !keep(object, key)) {
                const masked = (object[key] = this.#secrets.mask(value, key));
                if (key === 'text' && masked !== value)
                    textBeforeMasking.set(object, value);
                if (key === 'uri' && masked !== value && this.#uris.size < MAX_REMEMBERED_URIS)
                    this.#uris.set(masked, value);
            }
            const maskedKey = this.#secrets.mask(key);
            if (maskedKey === key)
                return;
            object[maskedKey in object ? `${maskedKey} ${at}` : maskedKey] = object[key];
            delete object[key];
        });
    }
}
