// Tells a missing tile from a failing server. Many servers send a 404 with no CORS header, and a page
// sees the same error for that as for a lost connection.

export function makeMissingCheck() {
  /** @type {Map<string, string>} each origin's latest address that could be fetched */
  const answered = new Map();
  /** @type {Map<string, Promise<boolean>>} the origins that are being tried, since tiles fail several at a time */
  const trials = new Map();
  return {
    /** @param {string} address */
    noteAnswered: (address) => void answered.set(new URL(address).origin, address),

    /**
     * It is missing if its server still sends what it sent before, and then fails on this one again.
     * @param {string} address that could not be fetched
     * @param {number} limitMillis
     */
    async isMissing(address, limitMillis) {
      const { origin } = new URL(address);
      const known = answered.get(origin);
      if (!known || known === address || origin === location.origin) return false;
      if (!trials.has(origin)) {
        trials.set(origin, outcomeOf(known, limitMillis).then((outcome) => trials.delete(origin) && outcome === 200));
      }
      return Boolean(await trials.get(origin)) && (await outcomeOf(address, limitMillis)) === "unreadable";
    },
  };
}

/** @param {string} address @param {number} limitMillis */
async function outcomeOf(address, limitMillis) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), limitMillis);
  try {
    return (await fetch(address, { cache: "no-store", signal: late.signal })).status;
  } catch {
    return late.signal.aborted ? "late" : "unreadable";
  } finally {
    clearTimeout(timer);
  }
}
