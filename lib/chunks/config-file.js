export { listServersIn, noServersFault, readClientFile, readConfigFile } from "./file-edit-run.js";
