// Reads the saves behind the game's back.

/** What IndexedDB has of any player's, under keys that go on so. */
export function saved(page, part) {
  return page.evaluate(async (part) => {
    const resultOf = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await resultOf(indexedDB.open("geo-vermonter"));
    const table = database.transaction("saves").objectStore("saves");
    const [keys, texts] = await Promise.all([resultOf(table.getAllKeys()), resultOf(table.getAll())]);
    database.close();
    return texts.filter((_, place) => keys[place].includes(`/${part}`)).map((text) => JSON.parse(text));
  }, part);
}
