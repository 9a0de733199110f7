// Only one tab may write the saves: the newest. An older one stops, and offers to take over again.

const NAME = "geo-vermonter saves";
const DISPLACED = "geo-vermonter.displaced";

/**
 * If this page was loaded because another tab took over, what to say. It is said once, so a reload plays here.
 * @returns {"displaced" | "displacedUnsaved" | undefined}
 */
export function whyDisplaced() {
  const why = history.state?.[DISPLACED];
  if (why) history.replaceState(null, "");
  return why;
}

/**
 * @param {() => boolean} isAllSaved
 * @returns {Promise<() => boolean>} whether this tab still is the writer
 */
export async function becomeWriter(isAllSaved) {
  let isWriter = true;
  const giveWay = () => {
    isWriter = false;
    // Loading the page afresh ends the game, with its sound and its syncing, and frees its memory.
    history.replaceState({ [DISPLACED]: isAllSaved() ? "displaced" : "displacedUnsaved" }, "");
    location.reload();
  };
  // Browsers give locks only to pages served securely, which a classroom's own server may not be.
  if (navigator.locks) {
    await new Promise((granted) => {
      const hold = () => new Promise(() => granted(undefined));
      navigator.locks.request(NAME, { steal: true }, hold).catch((error) => {
        if (error.name === "AbortError") giveWay();
        // Where storage is blocked so are locks, and there is nothing to guard.
        granted(undefined);
      });
    });
  } else {
    const channel = new BroadcastChannel(NAME);
    channel.onmessage = giveWay;
    channel.postMessage("");
  }
  return () => isWriter;
}
