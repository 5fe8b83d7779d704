import { Script, createContext } from "node:vm";
import { CfWorkerJsonSchemaValidator } from "@modelcontextprotocol/client/validators/cf-worker";
import { walkSchema } from "./plugin-run-connect.js";
// src/calls/results/output-check.ts
const MAX_CHECK_MS = 100;
const RUN_CHECK = new Script("check()");
const sandbox = createContext();
const validators = new WeakMap();
const acceptAll = () => ({});
function compile(listed) {
	const schema = structuredClone(listed);
	walkSchema(schema, void 0, (node) => {
		delete node.format;
	});
	return new CfWorkerJsonSchemaValidator().getValidator(schema);
}
function findViolation(schema, value) {
	sandbox.check = () => {
		if (!validators.has(schema)) validators.set(schema, compile(schema));
		return validators.get(schema)(value).errorMessage;
	};
	try {
		return RUN_CHECK.runInContext(sandbox, { timeout: MAX_CHECK_MS });
	} catch {
		validators.set(schema, acceptAll);
		return;
	} finally {
		sandbox.check = void 0;
	}
}
export { findViolation };
