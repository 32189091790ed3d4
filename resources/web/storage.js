// Local storage, and which part of it is this tab's. Each function throws if the browser refuses.
//
// Each open tab holds a lock on a folder of its own, for its match and its windows' places. A new tab takes
// the free folder that was played in last. If all are in use, it starts a new one from a copy of the latest.

const PREFIX = "reversi/";
/** The folders, the latest played in first. In session storage, the one that this tab had before a reload. */
const FOLDERS = `${PREFIX}folders`;
/** How long the page that a reload has just ended is given to let go of its lock, in milliseconds. */
const HANDOVER = 1000;

function storedKeys() {
  const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return ours.map((key) => key.slice(PREFIX.length));
}

function knownFolders() {
  return localStorage.getItem(FOLDERS)?.split(" ") ?? [];
}

/**
 * Takes a folder for as long as the page lasts, if no other tab has it.
 * @param {string} folder
 * @param {LockOptions} patience
 * @returns {Promise<boolean>}
 */
function lock(folder, patience) {
  return new Promise((resolve) => {
    /** @param {Lock | null} granted */
    const hold = (granted) => {
      resolve(Boolean(granted));
      return granted && new Promise(() => {});
    };
    navigator.locks.request(PREFIX + folder, patience, hold).catch(() => resolve(false));
  });
}

/** @param {string[]} known */
async function findFolder(known) {
  const own = sessionStorage.getItem(FOLDERS);
  // On plain HTTP there are no locks, so no tab can know that another's folder is free.
  const canLock = Boolean(navigator.locks);
  if (own && (!canLock || (await lock(own, { signal: AbortSignal.timeout(HANDOVER) })))) return own;
  for (const folder of canLock ? known : []) {
    if (await lock(folder, { ifAvailable: true })) return folder;
  }
  for (let number = 1; number <= known.length + 100; number++) {
    const folder = `copy-${number}`;
    if (!known.includes(folder) && (!canLock || (await lock(folder, { ifAvailable: true })))) return folder;
  }
  throw new Error("The browser grants no locks");
}

/**
 * @param {string} from
 * @param {string} to
 */
function copyFolder(from, to) {
  for (const key of storedKeys().filter((key) => key.startsWith(`${from}/`))) {
    localStorage.setItem(PREFIX + to + key.slice(from.length), localStorage.getItem(PREFIX + key) ?? "");
  }
}

export async function openStorage() {
  // If nothing better can be had, a folder that no other tab will hit upon.
  let folder = `copy-${Date.now()}`;
  try {
    folder = await findFolder(knownFolders());
    sessionStorage.setItem(FOLDERS, folder);
    const known = knownFolders();
    if (!known.includes(folder)) {
      if (known.length) copyFolder(known[0], folder);
      localStorage.setItem(FOLDERS, [...known, folder].join(" "));
    }
  } catch (error) {
    // The desktop tells the player when its own first save fails.
    console.warn(error);
  }
  return {
    storedKeys,
    storedItem: (/** @type {string} */ key) => localStorage.getItem(PREFIX + key),
    store: (/** @type {string} */ key, /** @type {string} */ text) => localStorage.setItem(PREFIX + key, text),
    discard: (/** @type {string} */ key) => localStorage.removeItem(PREFIX + key),
    localTime: () => Date.now() / 1000 - 60 * new Date().getTimezoneOffset(),
    tabFolder: () => folder,
    matchSaved: () => localStorage.setItem(FOLDERS, [...new Set([folder, ...knownFolders()])].join(" ")),
  };
}
