// Exporting and importing the stored files, on the start page.

import { byId, make, redraw, setText } from "./view/dom.js";
import { label } from "./view/words.js";

/** @import { Files, StoredFile } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** More than a save may hold, so the program refuses whatever is cut short here. */
const READ_LIMIT = 5 << 20;
/** The cause of a refusal may quote a value of any length, and a screen reader says all of it. */
const SHOWN_CHARS = 120;

/** A button for each file. The backup is a copy of the save, so it has none. @param {() => Files} files */
export function drawExports(files) {
  const names = Object.keys(files())
    .filter((name) => !name.endsWith(".bak"))
    .sort();
  /** @param {string} name */
  const button = (name) =>
    make("button", {
      textContent: label("page_export", name),
      onclick: () => offerFile(name, files()[name]),
    });
  redraw(byId("exports"), [names, label("page_export")], () => names.map(button));
}

/** @param {string} name @param {string} text */
function offerFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: name }).click();
}

/** @param {(file: File) => void} onPicked */
export function listenToImports(onPicked) {
  const picker = /** @type {HTMLInputElement} */ (byId("import-file"));
  byId("import").onclick = () => picker.click();
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    // So that the same file can be picked again.
    picker.value = "";
    if (file) onPicked(file);
  };
}

/** @param {string} text */
export const tellOfSaves = (text) => setText(byId("saves-news"), text);

/**
 * Stores a picked file, and keeps a copy of what it replaces.
 * @param {File} file
 * @param {Session} session
 */
export async function importFile(file, session) {
  const { engine, shelf } = session;
  if (!engine) return tellOfSaves(label("page_loading"));
  // The last file's answer must not stand for this one, and a reader says only what has changed.
  tellOfSaves("");
  const bytes = await file.slice(0, READ_LIMIT).arrayBuffer().catch(String);
  const found = typeof bytes === "string" ? undefined : engine.identify(new Uint8Array(bytes));
  if (found?.type === "newer") return tellOfSaves(label("page_import_newer", file.name));
  if (!found || found.type === "unreadable") {
    const cause = String(found?.cause ?? bytes);
    const shown = cause.length > SHOWN_CHARS ? `${cause.slice(0, SHOWN_CHARS)}…` : cause;
    return tellOfSaves(`${label("page_import_unreadable", file.name)} (${shown})`);
  }
  try {
    if ((await session.claimShelf()) === "taken") return tellOfSaves(label("page_storage_taken"));
    const { files } = shelf;
    const { hasProgress } = engine.preview({ files, query: [], language: "", choices: {} });
    const isAsked = found.type === "save" && hasProgress;
    if (isAsked && !confirm(label("page_import_ask", file.name))) return;
    const isStored = shelf.write([...copiesOf(files, found.files), ...found.files]) === "working";
    const imported =
      found.type === "save"
        ? label("page_imported", file.name)
        : label("page_imported_settings", file.name);
    tellOfSaves(isStored ? imported : `${imported} ${label("page_storage_refused")}`);
    session.noteImported(found.type);
  } finally {
    shelf.release();
  }
}

/**
 * Copies of the files that `incoming` replaces, unless another file has the same text.
 * @param {Files} files
 * @param {StoredFile[]} incoming
 */
function copiesOf(files, incoming) {
  const after = { ...files, ...Object.fromEntries(incoming.map(({ name, text }) => [name, text])) };
  const kept = new Set(Object.values(after));
  return incoming.flatMap(({ name }) => {
    const text = files[name];
    if (text === undefined || kept.has(text)) return [];
    kept.add(text);
    return [{ name: unusedName(files, `${name}.replaced`), text }];
  });
}

/** @param {Files} files @param {string} stem */
function unusedName(files, stem) {
  let number = 1;
  while (`${stem}-${number}` in files) number++;
  return `${stem}-${number}`;
}
