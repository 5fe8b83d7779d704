export { applicationFolder, draftsAt, folderFrom, isServer, pathsIn, standard, standardDrafts } from "./file-edit-run.js";
