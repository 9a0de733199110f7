// The saves. All are read from IndexedDB before the game starts, so that it never waits for one.

const DATABASE = "geo-vermonter";
const TABLE = "saves";
/** What bevy_pkv puts before each key in localStorage. */
const LOCAL = "geo-vermonter.saves/";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

async function readDatabase() {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
  const database = await resultOf(opening);
  const table = database.transaction(TABLE).objectStore(TABLE);
  const [keys, texts] = await Promise.all([resultOf(table.getAllKeys()), resultOf(table.getAll())]);
  return { database, values: new Map(keys.map((key, place) => [String(key), String(texts[place])])) };
}

/** @param {unknown} error */
function explain(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return "the browser's storage for this site is full";
  if (name === "VersionError") return "the saves here were written by a newer version of the game";
  return "this browser blocks the site's storage";
}

/** @param {() => boolean} isWriter whether this is still the tab that may write */
export async function openStore(isWriter) {
  /** @type {string | undefined} */
  let whyNone;
  const { database, values } = await readDatabase().catch((error) => {
    whyNone = explain(error);
    return { database: undefined, values: /** @type {Map<string, string>} */ (new Map()) };
  });
  /** @type {Map<string, number>} the keys that are not known to be written, and the commit that last changed each */
  const unwritten = new Map();
  /** @type {Set<string>} keys that may leave localStorage once all else is written */
  const moved = new Set();
  let [commits, underWay, changed] = [0, 0, false];
  /** @type {string | undefined} */
  let failure;

  /**
   * @param {string} key
   * @param {string | undefined} value
   */
  function change(key, value) {
    if (value === undefined) values.delete(key);
    else values.set(key, value);
    unwritten.set(key, commits + 1);
    changed = true;
  }

  /**
   * Each commit repeats what the earlier ones may yet fail to write, so none is lasting without them.
   * @param {IDBDatabase} database
   * @param {number} commit
   */
  async function write(database, commit) {
    const transaction = database.transaction(TABLE, "readwrite");
    const table = transaction.objectStore(TABLE);
    for (const key of unwritten.keys()) {
      if (values.has(key)) table.put(values.get(key), key);
      else table.delete(key);
    }
    transaction.commit();
    await new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error);
    });
    for (const [key, last] of unwritten) if (last <= commit) unwritten.delete(key);
    if (unwritten.size === 0 && isWriter()) {
      moved.forEach((key) => localStorage.removeItem(LOCAL + key));
      moved.clear();
    }
  }

  return {
    isWriter,
    storedKeys: () => [...values.keys()],
    /** @param {string} key */
    stored: (key) => values.get(key),
    localKeys: () => Object.keys(localStorage).flatMap((key) => (key.startsWith(LOCAL) ? [key.slice(LOCAL.length)] : [])),
    /** @param {string} key */
    localText: (key) => localStorage.getItem(LOCAL + key),

    /**
     * @param {string} key
     * @param {string | undefined} value
     * @param {boolean} wasLocal
     */
    store(key, value, wasLocal) {
      change(key, value);
      if (wasLocal) moved.add(key);
    },

    /** @param {string} key */
    storeLocally(key) {
      moved.delete(key);
      if (values.has(key)) change(key, undefined);
    },

    commitStore() {
      if (!changed || !database || !isWriter()) return;
      changed = false;
      underWay += 1;
      write(database, ++commits)
        .then(() => (failure = undefined))
        .catch((error) => (failure = explain(error)))
        .finally(() => (underWay -= 1));
    },

    isStoring: () => changed || underWay > 0,
    storeFailure: () => failure,
    whyNoStore: () => whyNone,
    mayBeErased: async () => Boolean(database) && !(await navigator.storage?.persist?.().catch(() => false)),
  };
}
