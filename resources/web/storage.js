// Local storage, and which part of it is this tab's. Each function throws if the browser refuses.
//
// Each open tab holds a lock on a folder of its own, for its match and its windows' places. A new tab takes
// the free folder that was played in last. If all are in use, it starts a new one from a copy of the latest.

const PREFIX = "reversi/";
/** The folders, the latest played in first. In session storage, the one that this tab had before a reload. */
const FOLDERS = `${PREFIX}folders`;
/** How long the page that a reload has just ended is given to let go of its lock, in milliseconds. */
const HANDOVER = 1000;
/** A mark that has not been renewed for this many milliseconds was left by a tab that was killed. */
const ABANDONED = 12 * 60 * 60 * 1000;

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

/**
 * Stands in for a lock on plain HTTP, which has none. A tab that finds its mark taken loads again.
 * @param {string} folder
 */
function mark(folder) {
  const key = `${PREFIX}in-use/${folder}`;
  if (Date.now() - Number(localStorage.getItem(key)) < ABANDONED) return false;
  let own = "";
  const renew = () => {
    try {
      if (own && localStorage.getItem(key) !== own) return location.reload();
      localStorage.setItem(key, `${Date.now()}`);
      own = localStorage[key];
    } catch (error) {
      console.warn(error);
    }
  };
  renew();
  for (const type of ["focus", "pageshow"]) addEventListener(type, renew);
  addEventListener("pagehide", () => localStorage.getItem(key) === own && localStorage.removeItem(key));
  return true;
}

/** @param {string[]} known */
async function findFolder(known) {
  /** @type {(folder: string, patience: LockOptions) => Promise<boolean> | boolean} */
  const take = navigator.locks ? lock : mark;
  const own = sessionStorage.getItem(FOLDERS);
  if (own && (await take(own, { signal: AbortSignal.timeout(HANDOVER) }))) return own;
  const fresh = Array.from({ length: known.length + 100 }, (_, index) => `copy-${index + 1}`);
  for (const folder of new Set([...known, ...fresh])) {
    if (await take(folder, { ifAvailable: true })) return folder;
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
  let hasAsked = false;
  return {
    storedKeys,
    storedItem: (/** @type {string} */ key) => localStorage.getItem(PREFIX + key),
    store: (/** @type {string} */ key, /** @type {string} */ text) => localStorage.setItem(PREFIX + key, text),
    discard: (/** @type {string} */ key) => localStorage.removeItem(PREFIX + key),
    localTime: () => Date.now() / 1000 - 60 * new Date().getTimezoneOffset(),
    tabFolder: () => folder,
    matchSaved() {
      localStorage.setItem(FOLDERS, [...new Set([folder, ...knownFolders()])].join(" "));
      // Firefox puts the question to the player, so it waits until they have done something worth keeping.
      if (hasAsked || navigator.userActivation?.hasBeenActive === false) return;
      hasAsked = true;
      navigator.storage?.persist?.().catch(console.warn);
    },
  };
}
