import { Socket } from "node:net";
import { onAbort } from "./plugin-file-edit-run-connect.js";
// src/connection/net/connector.ts
function endedBy(signal, connect) {
	return (to, done) => {
		const socket = connect(to, done);
		if (!(socket instanceof Socket)) return;
		const stopListening = onAbort(signal, (reason) => socket.destroy(reason));
		socket.once("close", stopListening);
	};
}
export { endedBy };
