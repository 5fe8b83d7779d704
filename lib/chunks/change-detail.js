import { labelOf, signatureOf } from "./plugin-run.js";
import { INVISIBLE, excerpt } from "./plugin-file-cli-edit-run-connect.js";
// src/servers/status/change-detail.ts
const LABELS = {
	description: "description",
	inputSchema: "input",
	outputSchema: "output",
	readOnly: "read-only",
	needsTasks: "runs as a task"
};
function changeDetail(change, catalog) {
	const listed = new Map([...catalog.tools.map((tool) => [tool.name, {
		description: tool.description,
		...signatureOf(tool)
	}]), ...(catalog.skills ?? []).map((skill) => [labelOf(skill), { description: skill.description }])]);
	const ifListed = (name, kind, before) => {
		const after = listed.get(name);
		return after ? [{
			name,
			kind,
			before,
			after
		}] : [];
	};
	return {
		tools: [
			...change.added.flatMap((name) => ifListed(name, "added")),
			...change.changed.flatMap(({ name, descriptionWas, signatureWas }) => ifListed(name, "changed", {
				description: descriptionWas,
				...signatureWas
			})),
			...change.removed.map((name) => ({
				name,
				kind: "removed"
			}))
		],
		instructions: change.instructions ? {
			before: change.instructionsWere,
			after: catalog.instructions
		} : void 0
	};
}
function quote(value) {
	return JSON.stringify(value ?? null).replace(INVISIBLE, (char) => `\\u{${char.codePointAt(0).toString(16)}}`);
}
function shownFields({ before, after }) {
	return Object.keys(LABELS).flatMap((key) => {
		const isKnown = before && (key === "description" || before.inputSchema);
		const now = {
			key,
			after: quote(after?.[key])
		};
		if (isKnown && quote(before[key]) !== now.after) return [{
			...now,
			before: quote(before[key])
		}];
		return after && (after[key] || key === "description") ? [now] : [];
	});
}
function toolChangeLines(tool) {
	const fields = shownFields(tool).flatMap(({ key, before, after }) => [...before === void 0 ? [] : [`    ${LABELS[key]} was: ${before}`], `    ${LABELS[key]}: ${after}`]);
	return [`${tool.kind} ${excerpt(tool.name, 128)}`, ...fields];
}
function changeDetailLines({ tools, instructions }) {
	return [
		...tools.flatMap(toolChangeLines),
		...instructions?.before === void 0 ? [] : [`instructions were: ${quote(instructions.before)}`],
		...instructions ? [`instructions are now: ${quote(instructions.after)}`] : []
	];
}
export { changeDetail, changeDetailLines, quote, shownFields };
