// Only one tab may write the saves: the newest. An older one stops, and offers to take over again.

const NAME = "geo-vermonter saves";
const DISPLACED = "geo-vermonter.displaced";

/** Whether this page was loaded because another tab took over. It is true once, so a reload plays here. */
export function wasDisplaced() {
  const was = history.state === DISPLACED;
  if (was) history.replaceState(null, "");
  return was;
}

/** @returns {Promise<() => boolean>} whether this tab still is the writer */
export async function becomeWriter() {
  let isWriter = true;
  const giveWay = () => {
    isWriter = false;
    // Loading the page afresh ends the game, with its sound and its syncing, and frees its memory.
    history.replaceState(DISPLACED, "");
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
