import { unsafeUrlReason } from '../../connection/net/address.js';
import { isObject, stringOr, stringsIn } from '../../platform/json/json.js';
import { paragraphs } from '../../platform/question.js';
import { Dialogue } from './dialogue.js';
import { FormField, shortened } from './field.js';
import { Form } from './form.js';
const MAX_FIELDS = 50;
const CONTINUE = 'Continue';
/** @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#safe-url-handling */
async function askToOpen(dialogue, address, serverUrl) {
    const unsafe = unsafeUrlReason(address, serverUrl);
    if (unsafe)
        return dialogue.cannotAnswer(`Its link is not offered, because ${unsafe}:\n${shortened(address, 2000)}`);
    const { host, href } = new URL(address);
    const steps = `If you trust this address, open the link and finish there. Then choose ${CONTINUE}.\n${href}`;
    const choice = await dialogue.choose({
        title: dialogue.title,
        text: paragraphs(dialogue.message, steps),
        link: { label: `Open ${host}`, url: href },
        options: [CONTINUE],
    });
    return typeof choice === 'object' ? choice : { action: 'accept' };
}
export async function elicit({ server, serverUrl, prompter, signal }, params) {
    const dialogue = new Dialogue(server, stringOr(params.message, ''), prompter, signal);
    if (params.mode === 'url')
        return askToOpen(dialogue, stringOr(params.url, ''), serverUrl);
    const { properties, required } = isObject(params.requestedSchema) ? params.requestedSchema : {};
    const schemas = Object.entries(isObject(properties) ? properties : {});
    if (schemas.length > MAX_FIELDS)
        return dialogue.cannotAnswer(`Its form has more than ${MAX_FIELDS} fields, so it is not shown.`);
    if (schemas.length === 0) {
        const choice = await dialogue.choose({ title: dialogue.title, text: dialogue.message, options: [CONTINUE] });
        return typeof choice === 'object' ? choice : { action: 'accept', content: {} };
    }
    const needed = stringsIn(required);
    const fields = schemas.map(([name, schema]) => new FormField(name, isObject(schema) ? schema : {}, needed.includes(name)));
    return new Form(dialogue, fields).fillIn();
}
