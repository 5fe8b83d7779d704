import { unsafeUrlReason } from '../../connection/net/address.js';
import { paragraphs, t } from '../../language/text.js';
import { isObject, stringOr, stringsIn, valueAt } from '../../platform/json/json.js';
import { Dialogue } from './dialogue.js';
import { FormField, shortened } from './field.js';
import { Form } from './form.js';
const MAX_FIELDS = 50;
const CONTINUE = t `Continue`;
/** @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#safe-url-handling */
async function askToOpen(dialogue, address, { serverUrl, isRepeated }) {
    const unsafe = unsafeUrlReason(address, serverUrl);
    if (unsafe)
        return dialogue.cannotAnswer(t `Its link is not offered, because ${unsafe}:\n${shortened(address, 2000)}`);
    const { host, href } = new URL(address);
    const steps = t `If you trust this address, open the link and finish there. Then choose ${CONTINUE}.\n${href}`;
    return dialogue.confirm({
        title: dialogue.title,
        problem: isRepeated ? t `The server says that this is not finished yet.` : undefined,
        text: paragraphs(dialogue.message, steps),
        link: { label: t `Open ${host}`, url: href },
        options: [CONTINUE],
    });
}
export async function elicit(asker, params) {
    const dialogue = new Dialogue(asker.server, stringOr(params.message, ''), asker.prompter, asker.signal);
    if (params.mode === 'url')
        return askToOpen(dialogue, stringOr(params.url, ''), asker);
    const { properties, required, numberChoices } = isObject(params.requestedSchema)
        ? params.requestedSchema
        : {};
    const schemas = Object.entries(isObject(properties) ? properties : {});
    if (schemas.length > MAX_FIELDS)
        return dialogue.cannotAnswer(t `Its form has more than ${MAX_FIELDS} fields, so it is not shown.`);
    if (schemas.length === 0) {
        const { action } = await dialogue.confirm({ title: dialogue.title, text: dialogue.message, options: [CONTINUE] });
        return action === 'accept' ? { action, content: {} } : { action };
    }
    const needed = stringsIn(required);
    const fields = schemas.map(([name, schema]) => {
        const oneOf = valueAt(numberChoices, [name]);
        return new FormField(name, { ...(isObject(schema) && schema), ...(Array.isArray(oneOf) && { oneOf }) }, needed.includes(name));
    });
    return new Form(dialogue, fields).fillIn();
}
