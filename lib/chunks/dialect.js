export { applicationFolder, draftsAt, folderFrom, isServer, pathsIn, standard, standardDrafts } from "./edit-run.js";
