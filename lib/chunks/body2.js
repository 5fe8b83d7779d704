import { createParser } from "eventsource-parser";
import { isObject, parseJson, tooLarge } from "./plugin-file-cli-edit-run-connect.js";
import { hasTooManyValues } from "./plugin-cli-edit-run-connect.js";
import { networkFault } from "./classify.js";
// src/connection/net/body.ts
const MAX_ERROR_BYTES = 65536;
async function pump(response, take) {
	try {
		for await (const chunk of response.body) if (!take(chunk)) return;
	} catch (error) {
		throw networkFault(error, response.url);
	}
}
function mediaType(response) {
	return (response.headers.get("content-type") ?? "").split(";")[0].trim().toLowerCase();
}
async function readUpTo(response, limit) {
	const chunks = [];
	let size = 0;
	await pump(response, (chunk) => {
		chunks.push(chunk);
		size += chunk.length;
		return size <= limit;
	});
	return Buffer.concat(chunks);
}
async function readBytes(response, limit) {
	const bytes = await readUpTo(response, limit);
	if (bytes.length > limit) throw tooLarge(limit);
	return bytes;
}
async function readBody(response, limit) {
	return new TextDecoder().decode(await readBytes(response, limit));
}
function readErrorBody(response) {
	return readUpTo(response, MAX_ERROR_BYTES).then((bytes) => ({
		text: new TextDecoder().decode(bytes),
		isWhole: bytes.length <= MAX_ERROR_BYTES
	}), () => ({
		text: "",
		isWhole: false
	}));
}
function isWholeMessage(line) {
	if (!line.startsWith("data:")) return false;
	if (hasTooManyValues(line, 2097152)) return line.trimEnd().endsWith("}");
	const value = parseJson(line.slice(5));
	return isObject(value) && "jsonrpc" in value;
}
async function readEvents(response, limit, handlers) {
	const parser = createParser({
		...handlers,
		maxBufferSize: limit,
		onEvent({ event = "message", data }) {
			if (data.length > limit) throw tooLarge(limit);
			if (data) handlers.onEvent({
				type: event,
				data: Buffer.from(data, "latin1")
			});
		},
		onError(error) {
			if (error.type === "max-buffer-size-exceeded") throw tooLarge(limit);
		}
	});
	let lastLine = "";
	await pump(response, (chunk) => {
		const text = chunk.toString("latin1");
		parser.feed(text);
		const lineStart = text.slice(0, -1).lastIndexOf("\n") + 1;
		lastLine = lineStart > 0 ? text.slice(lineStart) : lastLine.length > limit ? lastLine : lastLine + text;
		if (!text.endsWith("\n")) return true;
		if (isWholeMessage(lastLine)) parser.feed("\n");
		lastLine = "";
		return true;
	});
	if (isWholeMessage(lastLine)) parser.feed("\n\n");
}
export { mediaType, readBody, readBytes, readErrorBody, readEvents };
