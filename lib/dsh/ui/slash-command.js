import { blockText } from '../../calls/results/result.js';
import { failureReport, reportText, UsageError } from '../../commands/command.js';
import { reconnect } from '../../commands/inspect.js';
import { helpLines, parseInvocation } from '../../commands/invocation.js';
import { promptBlocks } from '../../commands/prompts.js';
import { SHARED_COMMANDS } from '../../commands/table.js';
import { t } from '../../language/text.js';
import { splitWords } from '../../platform/command-line.js';
import { shellCommand } from '../../platform/fix-commands.js';
import { detach, NEVER_ABORTED } from '../../platform/time.js';
import { placeBinaryContent, textBlock } from '../bridge/binary-content.js';
import { userMessage } from '../conversation.js';
import { isEmptyConversation, missingFeatures } from '../features.js';
import { conflictNote } from '../own-tools/status-tools.js';
import { realWorkspaceOf } from '../workspaces/workspace.js';
import { AnswerCards } from './answer-card.js';
import { prompterOf } from './cards.js';
import { userDictionary } from './language.js';
const HOW_TO_ADD = t `Add one in Settings → MCP, or with dsh-mcp add in a terminal.`;
const SLASH_COMMANDS = {
    ...SHARED_COMMANDS,
    reconnect: {
        usage: 'NAME',
        about: 'drop the connection and try again now',
        run: (context, [name]) => reconnect(context, name),
    },
    help: {
        usage: '',
        about: 'these commands',
        run: () => ({
            ok: true,
            lines: [`Commands: ${Object.keys(SLASH_COMMANDS).join(', ')}`, ...helpLines(SLASH_COMMANDS)],
            json: {},
        }),
    },
};
/** What `dsh-mcp` has, or other clients have, and `/mcp` leaves to the page and the terminal. */
const EDITS = [
    'add',
    'add-json',
    'install',
    'import',
    'set',
    'rename',
    'remove',
    'rm',
    'delete',
    'enable',
    'disable',
    'secret',
];
function failed(error) {
    const report = failureReport(error);
    const help = error instanceof UsageError ? helpLines(SLASH_COMMANDS) : [];
    return { report: { ...report, lines: [...report.lines, ...help] }, startsTurn: false };
}
export class McpCommand {
    #ctx;
    #registry;
    #cards;
    #projects;
    constructor(ctx, registry, projects) {
        this.#projects = projects;
        this.#ctx = ctx;
        this.#registry = registry;
        this.#cards = new AnswerCards(ctx);
    }
    async run({ agent, rawInput, signal, }) {
        this.#cards.withdraw(agent);
        const args = splitWords(rawInput);
        const [name = 'list'] = args;
        // Reloading the page aborts a command. A sign-in goes on, so that its card and its link are still there afterwards.
        const outlivesPage = name === 'login';
        const { report, startsTurn } = await this.#perform(agent, args, outlivesPage ? NEVER_ABORTED : signal).catch(failed);
        const text = reportText(report, await userDictionary(this.#ctx));
        const isUnseen = signal.aborted ? outlivesPage : !startsTurn && isEmptyConversation(agent);
        if (isUnseen)
            detach(this.#showInCard(agent, text));
        // dsh colours all of an error red, which in a list would include the healthy servers.
        return { kind: report.ok || (name === 'list' && 'servers' in report.json) ? 'success' : 'error', text };
    }
    withdrawCard() {
        this.#cards.withdrawAll();
    }
    async #showInCard(agent, answer) {
        const typed = await this.#cards.show(agent, answer);
        if (!typed)
            return;
        if ('message' in typed)
            return agent.followup(userMessage([textBlock(typed.message)]));
        await this.run({ agent, rawInput: typed.mcpInput, signal: NEVER_ABORTED });
    }
    async #sendPrompt(agent, { messages }, signal) {
        const { value, content } = await placeBinaryContent(this.#ctx, { agent, signal }, { content: promptBlocks(messages) });
        agent.followup(userMessage(content ?? [textBlock(value.content.map(blockText).join('\n'))]));
    }
    async #perform(agent, args, signal) {
        const [first = ''] = args;
        if (EDITS.includes(first) && !Object.hasOwn(SLASH_COMMANDS, first)) {
            const help = shellCommand(this.#registry.host, '--help');
            const lines = [t `Servers are added and changed in Settings → MCP, or in a terminal: ${help}`];
            return { report: { ok: false, lines, json: {} }, startsTurn: false };
        }
        const { name, command, words, flags } = parseInvocation(SLASH_COMMANDS, args);
        // Entering starts the approved servers. A user who takes an approval back does not want that.
        if (name !== 'untrust')
            await this.#projects.enter(agent);
        // The user of dsh web does not see stderr.
        const warnings = [];
        const { host } = this.#registry;
        const warn = (line) => {
            host.warn(line);
            warnings.push(`note: ${line}`);
        };
        const context = {
            servers: this.#registry.visibleTo(agent),
            host: { ...host, warn },
            workspace: realWorkspaceOf(this.#ctx, agent),
            conversation: agent,
            prompter: prompterOf(this.#ctx, agent),
            signal,
        };
        const report = await command.run(context, words, flags);
        if (name === 'prompt') {
            if (!report.lines.join('').trim())
                throw new Error(`The prompt ${words[1]} of ${words[0]} is empty.`);
            await this.#sendPrompt(agent, report.json, signal);
            return {
                report: { ...report, lines: [t `Sent the prompt ${words[1]} of ${words[0]} to the model`] },
                startsTurn: true,
            };
        }
        if (name === 'list' && context.servers.length === 0)
            return { report: { ...report, lines: [...report.lines, HOW_TO_ADD] }, startsTurn: false };
        const notes = name === 'list' ? [...[...this.#registry.conflicts].map(conflictNote), ...missingFeatures(this.#ctx)] : [];
        return { report: { ...report, lines: [...report.lines, ...notes, ...warnings] }, startsTurn: false };
    }
}
