export { listServersIn, noServersFault, readClientFile, readConfigFile } from "./edit-run.js";
