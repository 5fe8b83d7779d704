import { isObject, mapValues, stringOr, stringsIn } from "./plugin-file-cli-edit-run-connect.js";
import { withinBudget } from "./connect.js";
import { References, subschemas } from "./plugin-run-connect.js";
// src/catalog/schema/plain.ts
const QUOTED_KEYWORDS = [
	"default",
	"format",
	"pattern",
	"minimum",
	"maximum",
	"exclusiveMinimum",
	"exclusiveMaximum",
	"multipleOf",
	"minLength",
	"maxLength",
	"minItems",
	"maxItems",
	"uniqueItems",
	"deprecated"
];
const REFERENCE_DEPTHS = [
	8,
	2,
	0
];
const MAX_GROWTH = 8;
const NODE_COST = 8;
const descriptionOf = ({ description }) => stringOr(description, "");
const sentences = (texts) => [...new Set(texts)].filter(Boolean).join(" ");
const typeOf = (value) => value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
function constraintsOf(node) {
	const saysSomething = (value) => value !== void 0 && value !== null && Math.abs(value) !== Number.MAX_SAFE_INTEGER;
	const given = QUOTED_KEYWORDS.filter((keyword) => saysSomething(node[keyword]));
	return given.length > 0 ? `(${given.map((keyword) => `${keyword}: ${JSON.stringify(node[keyword])}`).join(", ")})` : "";
}
function union(branches) {
	const description = sentences(branches.map(descriptionOf));
	const types = branches.flatMap(({ description: _moved, ...type }) => type.oneOf ?? [type]);
	const distinct = new Map(types.map((type) => [JSON.stringify(type), type]));
	if (distinct.size === 0 || distinct.has("{}")) return { description };
	return distinct.size === 1 ? {
		...types[0],
		description
	} : {
		oneOf: [...distinct.values()],
		description
	};
}
const isTyped = ({ type, oneOf }) => type !== void 0 || oneOf !== void 0;
const saysOnlyType = (node) => !node.oneOf && !node.enum && !node.items && !node.properties;
function intersection(first, second) {
	const description = sentences([first, second].map(descriptionOf));
	if (first.properties && second.properties) {
		const own = first.properties;
		const merged = mapValues(second.properties, (property, name) => Object.hasOwn(own, name) ? intersection(own[name], property) : property);
		const properties = {
			...own,
			...merged
		};
		const required = [...new Set([first, second].flatMap(({ required }) => stringsIn(required)))];
		return {
			...first,
			properties,
			required,
			description
		};
	}
	if (first.properties && second.oneOf) return {
		...union(second.oneOf.map((branch) => intersection({
			...first,
			description: ""
		}, branch))),
		description
	};
	return {
		...saysOnlyType(first) && isTyped(second) ? second : first,
		description
	};
}
var Simplifier = class {
	#references;
	#budget;
	#maxReferences;
	#open = new Set();
	constructor(references, budget, maxReferences) {
		this.#references = references;
		this.#budget = budget;
		this.#maxReferences = maxReferences;
	}
	simplify(node) {
		if (!isObject(node)) return {};
		const description = sentences([descriptionOf(node), constraintsOf(node)]);
		this.#budget.spend(NODE_COST + description.length);
		const plain = this.#budget.descend(() => {
			const unions = ["anyOf", "oneOf"].map((keyword) => [node[keyword] ?? []].flat().map((item) => this.simplify(item)));
			const parts = subschemas(node, "allOf").map((part) => this.simplify(part));
			return [
				this.#referenced(node),
				...parts,
				...unions.map(union)
			].filter(isTyped).reduce((both, next) => this.#paid(intersection(both, next)), this.#own(node));
		});
		const nullable = node.nullable === true ? union([plain, { type: "null" }]) : plain;
		return {
			...nullable,
			description: sentences([description, descriptionOf(nullable)])
		};
	}
	#paid(node) {
		if (node.oneOf) this.#budget.spend(JSON.stringify(node).length / 2);
		return node;
	}
	#referenced(node) {
		const target = typeof node.$ref === "string" ? this.#references.targetOf(node)?.schema : void 0;
		if (!target || this.#open.has(target) || this.#open.size >= this.#maxReferences) return {};
		this.#open.add(target);
		const plain = this.simplify(target);
		this.#open.delete(target);
		return plain;
	}
	#own(node) {
		const choices = node.const === void 0 ? node.enum : [node.const];
		if (Array.isArray(choices)) {
			this.#budget.spend(JSON.stringify(choices).length);
			const isScalar = (type) => type !== "object" && type !== "array";
			return union([...Map.groupBy(choices, typeOf)].map(([type, values]) => isScalar(type) ? {
				type,
				enum: values
			} : { type }));
		}
		const implied = node.properties ? "object" : node.items ? "array" : [];
		return union(stringsIn([node.type ?? implied].flat()).map((type) => this.#ofType(node, type)));
	}
	#ofType(node, type) {
		if (type === "array") {
			const tuple = [node.prefixItems ?? []].flat();
			const rest = typeof node.maxItems === "number" && node.maxItems <= tuple.length ? [] : [node.items ?? {}];
			const { description, ...items } = union([...tuple, ...rest].map((item) => this.simplify(item)));
			return {
				type,
				items,
				description: description ? `Items: ${description}` : ""
			};
		}
		if (type !== "object" || !isObject(node.properties)) return { type };
		const properties = mapValues(node.properties, (property) => this.simplify(property));
		return {
			type,
			properties,
			required: stringsIn(node.required).filter((name) => Object.hasOwn(properties, name)),
			additionalProperties: !(node.additionalProperties === false && !node.patternProperties)
		};
	}
};
function plainSchema(schema) {
	const references = new References(schema);
	const limit = JSON.stringify(schema).length * MAX_GROWTH;
	for (const depth of REFERENCE_DEPTHS) {
		const plain = withinBudget(limit, (budget) => new Simplifier(references, budget, depth).simplify(schema));
		if (plain) return plain;
	}
}
export { plainSchema };
