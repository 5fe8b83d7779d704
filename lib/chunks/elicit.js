import { unsafeUrlReason } from "./plugin-run-connect.js";
import { isObject, joined, listOf, mapText, paragraphs, printable, sentences, stringOr, stringsIn, t, valueAt } from "./plugin-file-cli-edit-run-connect.js";
import { soleChoice } from "./plugin-run.js";
import { CfWorkerJsonSchemaValidator } from "@modelcontextprotocol/client/validators/cf-worker";
// src/calls/elicitation/field.ts
const CONTROLS = {
	skip: t`Skip this one`,
	sendWithout: t`Send without this answer`,
	none: t`None of these`,
	back: t`Back`,
	decline: t`Decline`
};
const NEEDED = { problem: t`An answer is needed.` };
const YES_AND_NO = new Map([[t`Yes`, true], [t`No`, false]]);
const FORMATS = {
	email: t`an email address`,
	uri: t`a URL such as https://example.com`,
	date: t`a date such as 2030-12-31`,
	"date-time": t`a date and time such as 2030-12-31T09:30:00Z`
};
const CHECKED = [
	"type",
	"minimum",
	"maximum",
	"minLength",
	"maxLength",
	"minItems",
	"maxItems",
	"format"
];
const BOOLEANS = new Map(Object.entries({
	y: true,
	n: false,
	是: true,
	否: false
}));
const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
function shortened(text, length) {
	return text.length > length ? `${printable(text.slice(0, length))}…` : printable(text);
}
const oneLine = (text) => shortened(text, 100).replace(/\s+/g, " ").trim();
function range(least, most) {
	const [from, to] = [least, most].map((limit) => typeof limit === "number" ? limit : void 0);
	if (from === void 0) return to === void 0 ? void 0 : t`at most ${to}`;
	return to === void 0 ? t`at least ${from}` : t`${from} to ${to}`;
}
function choicesOf(schema) {
	if (schema.type === "boolean") return YES_AND_NO;
	const source = isObject(schema.items) ? schema.items : schema;
	const choices = new Map();
	for (const { title, const: value = null } of [source.oneOf ?? source.anyOf ?? []].flat().filter(isObject)) {
		const text = oneLine(stringOr(title, stringOr(value, ""))) || "\"\"";
		let label = text.startsWith("Keep ") || Object.values(CONTROLS).some(({ english }) => english === text) ? `"${text}"` : text;
		while (choices.has(label)) label += ` (${choices.size + 1})`;
		choices.set(label, value);
	}
	return choices;
}
const significantDigits = (decimal) => decimal.replace(/e.*|\D/gi, "").replace(/^0+/, "").replace(/(?<!0)0+$/, "");
function readNumber(typed) {
	const decimal = typed.normalize("NFKC").trim();
	if (!DECIMAL.test(decimal)) return { problem: t`That is not a number.` };
	const value = Number(decimal);
	return Number.isFinite(value) && significantDigits(String(value)) === significantDigits(decimal) ? { value } : { problem: t`That number has more digits than can be sent exactly.` };
}
var FormField = class {
	name;
	required;
	choices;
	#labels;
	#schema;
	constructor(name, schema, required) {
		this.name = name;
		this.required = required;
		this.choices = choicesOf(schema);
		this.#labels = new Map([...this.choices].map(([label, value]) => [value, label]));
		this.#schema = schema;
	}
	get title() {
		return oneLine(stringOr(this.#schema.title, "")) || oneLine(this.name);
	}
	get isList() {
		return this.#schema.type === "array";
	}
	get default() {
		return this.#schema.default;
	}
	get shown() {
		const { title, required, isList } = this;
		return {
			title,
			description: shortened(stringOr(this.#schema.description, ""), 1e3),
			limits: this.#limits(),
			required,
			options: [...this.choices.keys()],
			multiple: isList
		};
	}
	get prompt() {
		const { title, limits, description } = this.shown;
		const label = limits ? t`${title} (${limits})` : title;
		return description ? t`${label}: ${description}` : label;
	}
	show(value) {
		if (Array.isArray(value)) return value.length > 0 ? listOf(value.map((item) => this.show(item))) : t`(none)`;
		return this.#labels.get(value) ?? (typeof value === "string" ? value || t`(empty)` : JSON.stringify(value));
	}
	entryFor(value) {
		const items = value === void 0 ? [] : [value].flat();
		if (this.choices.size > 0) return { selected: items.flatMap((item) => this.#labels.get(item) ?? []) };
		return {
			selected: [],
			typed: items.map((item) => stringOr(item, JSON.stringify(item))).join(", ") || void 0
		};
	}
	readEntry(entry) {
		if (entry.typed !== void 0 && entry.typed === this.entryFor(this.default).typed) return this.check(this.default);
		if (entry.selected.length > 0 || entry.typed !== void 0) return this.read(entry);
		if (this.required) return this.isList ? this.check([]) : NEEDED;
		const empty = this.check(this.isList ? [] : "");
		return this.default !== void 0 && "value" in empty && (this.isList || this.choices.size === 0) ? empty : void 0;
	}
	read({ selected, typed }, kept) {
		const written = this.#wordsOf(typed).map((word) => this.choices.size > 0 ? this.#choice(word) : word);
		const values = [...selected.map((option) => this.choices.get(option)), ...written];
		if (values.includes(void 0)) return { problem: t`Choose from the list.` };
		if (this.isList) return this.check([...new Set([...stringsIn(kept), ...stringsIn(values)])]);
		const [value] = values;
		if (value === void 0) return NEEDED;
		const reading = (this.#schema.type === "number" || this.#schema.type === "integer") && typeof value === "string" ? readNumber(value) : { value };
		return "value" in reading ? this.check(reading.value) : reading;
	}
	check(value) {
		const rules = Object.entries(this.#schema).filter(([keyword]) => CHECKED.includes(keyword));
		if (new CfWorkerJsonSchemaValidator().getValidator(Object.fromEntries(rules))(value).valid) return { value };
		return { problem: t`It must be ${this.#limits() ?? t`a whole number`}.` };
	}
	#limits() {
		const { type, format, minimum, maximum, minLength, maxLength, minItems, maxItems } = this.#schema;
		const [size, length, items] = [
			range(minimum, maximum),
			range(minLength, maxLength),
			range(minItems, maxItems)
		];
		const limits = [
			size && (type === "integer" ? t`a whole number, ${size}` : t`a number, ${size}`),
			FORMATS[stringOr(format, "")],
			length && t`${length} characters`,
			items && t`${items} items`,
			this.isList && this.choices.size === 0 && t`separated by commas`
		];
		return limits.some(Boolean) ? listOf(limits) : void 0;
	}
	#wordsOf(typed) {
		if (typed === void 0) return [];
		if (!this.isList || this.#choice(typed) !== void 0) return [typed];
		return typed.split(/[,，、]/).flatMap((word) => word.trim() || []);
	}
	#choice(word) {
		const folded = word.toLowerCase();
		if (this.#schema.type === "boolean" && BOOLEANS.has(folded)) return BOOLEANS.get(folded);
		const isMeant = (form) => String(form).toLowerCase() === folded;
		return this.choices.get(word) ?? [...this.choices.values()].find((value) => value === word) ?? [...this.choices].find((choice) => choice.some(isMeant))?.[1];
	}
};
// src/calls/elicitation/dialogue.ts
const MAX_MESSAGE_LENGTH = 1e4;
const YES = /^(?:y|yes|ok|okay|done|好|好的|是|完成|已完成|继续|确认|发送)[.!。！]?$/i;
function withTypedText(question, why, { typed }) {
	const text = paragraphs(question.text, sentences(why, typed !== void 0 && t`You wrote:`));
	return {
		...question,
		text,
		verbatim: typed
	};
}
function isSilent({ selected, typed }) {
	return selected.length === 0 && typed === void 0;
}
function optionIn({ selected, typed = "" }, options) {
	if (selected.length > 0) return selected[0];
	return YES.test(typed) ? options[0] : options.find((option) => String(option).toLowerCase() === typed.toLowerCase());
}
const notAnOption = (question, answer) => withTypedText(question, t`Nothing was sent. Choose one of the options.`, answer);
var Dialogue = class {
	title;
	message;
	#prompter;
	#signal;
	constructor(server, message, prompter, signal) {
		this.title = t`The MCP server ${server} asks`;
		this.message = shortened(message, MAX_MESSAGE_LENGTH).trim();
		this.#prompter = prompter;
		this.#signal = signal;
	}
	async ask(question) {
		const options = [...question.options ?? [], CONTROLS.decline];
		const answer = await this.#prompter.ask({
			...question,
			options
		}, this.#signal);
		if (typeof answer === "string") return { action: "cancel" };
		return soleChoice(answer) === CONTROLS.decline ? { action: "decline" } : answer;
	}
	async confirm(question) {
		for (let asked = question;;) {
			const answer = await this.ask(asked);
			if ("action" in answer) return answer;
			if (isSilent(answer)) return { action: "cancel" };
			const option = optionIn(answer, [...question.options, CONTROLS.decline]);
			if (option) return { action: option === CONTROLS.decline ? "decline" : "accept" };
			asked = notAnOption(question, answer);
		}
	}
	async cannotAnswer(why) {
		const text = paragraphs(this.message, why);
		await this.#prompter.ask({
			title: this.title,
			text,
			options: [t`Close`]
		}, this.#signal);
		return { action: "cancel" };
	}
};
// src/calls/elicitation/form.ts
const SEND = t`Send`;
const CHANGE = t`Change an answer`;
const MAX_FIELDS_WITHOUT_SUMMARY = 2;
var Form = class {
	#dialogue;
	#fields;
	#values = new Map();
	constructor(dialogue, fields) {
		this.#dialogue = dialogue;
		this.#fields = fields;
	}
	async fillIn() {
		const total = this.#fields.length;
		const isShort = total <= MAX_FIELDS_WITHOUT_SUMMARY;
		let step;
		for (let at = 0; at < total; at += step === "back" ? -1 : 1) {
			step = await this.#askField(at, isShort && at === total - 1);
			if (typeof step === "object") return step;
		}
		if (step === "skipped" && total === 1) return { action: "cancel" };
		return isShort && step === "next" ? this.#accepted : this.#review();
	}
	get #accepted() {
		const given = this.#fields.filter((field) => this.#values.has(field));
		return {
			action: "accept",
			content: Object.fromEntries(given.map((field) => [field.name, this.#values.get(field)]))
		};
	}
	async #ask(question) {
		let entries = this.#fields.map((field) => field.entryFor(this.#values.get(field) ?? field.default));
		for (let problems = [];;) {
			const whole = {
				title: this.#dialogue.title,
				text: this.#dialogue.message,
				fields: this.#fields.map((field, at) => ({
					...field.shown,
					entry: entries[at],
					problem: problems[at]
				})),
				options: [SEND, CONTROLS.decline]
			};
			const answer = await this.#dialogue.ask({
				...question,
				whole
			});
			if ("action" in answer || !answer.entries) return answer;
			entries = [...answer.entries];
			problems = this.#fields.map((field, at) => this.#take(field, field.readEntry(entries[at])));
			if (!problems.some(Boolean)) return this.#accepted;
		}
	}
	#take(field, reading) {
		if (reading && "problem" in reading) return reading.problem;
		if (reading) this.#values.set(field, reading.value);
		else this.#values.delete(field);
	}
	#answersTo(fields) {
		const { given = [], leftOut } = Object.groupBy(fields, (field) => this.#values.has(field) ? "given" : "leftOut");
		const lines = given.map((field) => t`${field.title}: ${field.show(this.#values.get(field))}`);
		return joined([...lines, leftOut && t`Left out: ${listOf(leftOut.map(({ title }) => title))}`], "\n");
	}
	async #askField(at, sends = false) {
		const field = this.#fields[at];
		const total = this.#fields.length;
		const kept = this.#values.get(field) ?? field.default;
		const shown = kept !== void 0 && mapText(field.show(kept), (text) => shortened(text, 100));
		const keep = shown && (this.#values.has(field) ? t`Keep my answer: ${shown}` : t`Keep the default: ${shown}`);
		const leaveOut = !field.required && (sends ? CONTROLS.sendWithout : CONTROLS.skip);
		const controls = [
			keep,
			field.isList && CONTROLS.none,
			leaveOut,
			at > 0 && CONTROLS.back
		];
		const recap = sends && at > 0 && t`This last answer sends the form, with:\n${this.#answersTo(this.#fields.slice(0, at))}`;
		const question = {
			title: total > 1 ? t`${this.#dialogue.title} (${at + 1} of ${total})` : this.#dialogue.title,
			text: paragraphs(this.#dialogue.message, recap, field.prompt),
			options: [...field.choices.keys(), ...controls.filter((control) => control !== false)],
			multiple: field.isList
		};
		for (let asked = question, wasSkipped = false;;) {
			const answer = await this.#ask(asked);
			if (isResult(answer)) return answer;
			if (wasSkipped && isSilent(answer)) return { action: "cancel" };
			wasSkipped = isSilent(answer);
			const goesBack = answer.selected.includes(CONTROLS.back);
			const given = {
				...answer,
				selected: answer.selected.filter((option) => option !== CONTROLS.back)
			};
			if (goesBack && isSilent(given)) return "back";
			const isKept = keep && given.selected.includes(keep);
			const problem = this.#take(field, readField(field, given, isKept ? kept : void 0));
			if (!problem) return goesBack ? "back" : wasSkipped ? "skipped" : "next";
			asked = withTypedText(question, sentences(t`That answer does not fit.`, problem), answer);
		}
	}
	async #choose(question) {
		for (let asked = question, wasSkipped = false;;) {
			const answer = await this.#ask(asked);
			if (isResult(answer)) return answer;
			if (wasSkipped && isSilent(answer)) return { action: "cancel" };
			wasSkipped = isSilent(answer);
			const option = optionIn(answer, [...question.options, CONTROLS.decline]);
			if (option) return option === CONTROLS.decline ? { action: "decline" } : { option };
			asked = notAnOption(question, answer);
		}
	}
	async #review() {
		const { title } = this.#dialogue;
		const labels = this.#fields.map((field, at) => `${at + 1}. ${field.title}`);
		for (;;) {
			const text = this.#answersTo(this.#fields);
			const choice = await this.#choose({
				title: t`${title}: send these answers?`,
				text,
				options: [SEND, CHANGE]
			});
			if (isResult(choice)) return choice;
			if (choice.option === SEND) return this.#accepted;
			const options = [CONTROLS.back, ...labels];
			const picked = await this.#choose({
				title: t`${title}: change which answer?`,
				text: "",
				options
			});
			if (isResult(picked)) return picked;
			const step = labels.includes(picked.option) && await this.#askField(labels.indexOf(picked.option));
			if (typeof step === "object") return step;
		}
	}
};
const isResult = (outcome) => "action" in outcome;
function readField(field, answer, kept) {
	if (isSilent(answer)) return field.required ? NEEDED : void 0;
	const { skip, sendWithout, none, decline } = CONTROLS;
	const sole = [
		skip,
		sendWithout,
		none,
		decline
	].find((option) => answer.selected.includes(option));
	if (sole && (answer.selected.length > 1 || answer.typed !== void 0)) return { problem: t`"${sole}" cannot be chosen together with something else.` };
	if (sole) return sole === none ? field.check([]) : void 0;
	if (kept !== void 0 && !field.isList) return { value: kept };
	return field.read({
		...answer,
		selected: answer.selected.filter((option) => field.choices.has(option))
	}, kept);
}
// src/calls/elicitation/elicit.ts
const MAX_FIELDS = 50;
const CONTINUE = t`Continue`;
async function askToOpen(dialogue, address, { serverUrl, isRepeated }) {
	const unsafe = unsafeUrlReason(address, serverUrl);
	if (unsafe) return dialogue.cannotAnswer(t`Its link is not offered, because ${unsafe}:\n${shortened(address, 2e3)}`);
	const { host, href } = new URL(address);
	const steps = t`If you trust this address, open the link and finish there. Then choose ${CONTINUE}.\n${href}`;
	return dialogue.confirm({
		title: dialogue.title,
		problem: isRepeated ? t`The server says that this is not finished yet.` : void 0,
		text: paragraphs(dialogue.message, steps),
		link: {
			label: t`Open ${host}`,
			url: href
		},
		options: [CONTINUE]
	});
}
async function elicit(asker, params) {
	const dialogue = new Dialogue(asker.server, stringOr(params.message, ""), asker.prompter, asker.signal);
	if (params.mode === "url") return askToOpen(dialogue, stringOr(params.url, ""), asker);
	const { properties, required, numberChoices } = isObject(params.requestedSchema) ? params.requestedSchema : {};
	const schemas = Object.entries(isObject(properties) ? properties : {});
	if (schemas.length > MAX_FIELDS) return dialogue.cannotAnswer(t`Its form has more than ${MAX_FIELDS} fields, so it is not shown.`);
	if (schemas.length === 0) {
		const { action } = await dialogue.confirm({
			title: dialogue.title,
			text: dialogue.message,
			options: [CONTINUE]
		});
		return action === "accept" ? {
			action,
			content: {}
		} : { action };
	}
	const needed = stringsIn(required);
	return new Form(dialogue, schemas.map(([name, schema]) => {
		const oneOf = valueAt(numberChoices, [name]);
		return new FormField(name, {
			...isObject(schema) && schema,
			...Array.isArray(oneOf) && { oneOf }
		}, needed.includes(name));
	})).fillIn();
}
export { elicit };
