// Edits a profile's patch file, keeping its comments and formatting.
import { isCollection, isMap, isNode, isPair, isScalar, Pair, visit } from 'yaml';
import { parsePatchFile } from './patch-file.js';
import { Fault, messageOf } from '../../fault/fault.js';
const joined = (...comments) => comments.filter(Boolean).join('\n') || undefined;
/** The whole-line comments in and around an item. */
function commentLines(item) {
    const [before, after] = [[], []];
    for (const root of (isPair(item) ? [item.key, item.value] : [item]).filter(isNode)) {
        visit(root, {
            Node(_key, node) {
                before.push(node.commentBefore);
                after.unshift(isCollection(node) && !node.flow ? node.comment : node.comment?.replace(/^.*\n?/, ''));
            },
        });
    }
    return joined(...before, ...after);
}
/** Removes an item. Whole-line comments stay, since they may be about more than that item. */
export function removeItem(collection, item) {
    const items = collection.items;
    const head = (entry) => [isPair(entry) ? entry.key : entry].find(isNode);
    const at = items.indexOf(item);
    const comment = commentLines(item);
    items.splice(at, 1);
    const next = head(items[at]);
    if (next)
        next.commentBefore = joined(comment, next.commentBefore);
    else if (items.length > 0)
        collection.comment = joined(comment, collection.comment);
    else
        collection.commentBefore = joined(collection.commentBefore, comment);
}
/** dsh's parser reads more strings as numbers than ours does, such as 0b1, so these are quoted. */
function quoteNumberLikeStrings(node) {
    visit(node, {
        Scalar(_key, scalar) {
            if (typeof scalar.value === 'string' && /^[-+]?\d/.test(scalar.value))
                scalar.type = 'QUOTE_DOUBLE';
        },
    });
    return node;
}
export function appendPatch({ document, patches }, patch) {
    // A new profile's file holds `[]`, whose flow style would put everything on one line.
    if (patches.items.length === 0)
        patches.flow = false;
    patches.add(quoteNumberLikeStrings(document.createNode(patch, { flow: patches.flow })));
}
/** Sets the value at `path` in `map`, making the maps on the way, or removes it if `value` is undefined. */
export function setValue(file, map, [key, ...rest], value) {
    const pair = map.items.find(item => String(item.key) === key);
    const old = pair?.value;
    if (rest.length > 0) {
        if (old === undefined && value === undefined)
            return;
        const inner = old === undefined || (isScalar(old) && old.value === null) ? file.document.createNode({}) : old;
        if (!isMap(inner) || inner.anchor) {
            const fix = `change it by hand in ${file.path}, line ${file.lineOf(map)}`;
            throw new Fault('invalid-config', `${key} is an alias, an anchor or an expression`, fix);
        }
        if (inner !== old)
            setValue(file, map, [key], inner);
        setValue(file, inner, rest, value);
    }
    else if (value === undefined) {
        if (pair)
            removeItem(map, pair);
    }
    else {
        const node = quoteNumberLikeStrings(file.document.createNode(value));
        if (isNode(old))
            node.comment = old.comment;
        if (pair)
            pair.value = node;
        else
            map.items.push(new Pair(quoteNumberLikeStrings(file.document.createNode(key)), node));
    }
}
export function renderPatchFile({ path, text = '', document }) {
    try {
        const output = document.toString({ lineWidth: 0, indentSeq: true });
        parsePatchFile(path, output);
        return text.includes('\r\n') ? output.replace(/\r?\n/g, '\r\n') : output;
    }
    catch (error) {
        throw new Fault('invalid-config', `the change would break ${path} (${messageOf(error)})`, 'edit the file by hand; it was not changed');
    }
}
