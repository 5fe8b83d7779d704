import { mountRow } from "./chunks/plugin.js";
// src/index.ts
const name = "mcp-client-plus";
const inject = ["tools"];
const Config = { "~standard": {
	version: 1,
	vendor: "dsh-mcp-client-plus",
	validate: (value) => ({ value })
} };
async function apply(ctx, config) {
	await mountRow(ctx, config);
}
export { Config, apply, inject, name };
