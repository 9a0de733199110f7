// Figures, and the lines that `cargo xtask bench` reads.

import assert from "node:assert/strict";

const RUNS = Number(process.env.BENCH_RUNS ?? 3);
assert.ok(Number.isInteger(RUNS) && RUNS > 0, "BENCH_RUNS must be a whole number above 0");

export function median(values) {
  assert.ok(values.length > 0 && values.every(Number.isFinite), `a figure could not be measured: [${values}]`);
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length / 2) - 1];
}

/** `both` runs ours and then the peer, given a seed. Returns a function that takes one figure from each run of each. */
export async function alternate(both) {
  const runs = [];
  for (let seed = 1; seed <= RUNS; seed++) runs.push(await both(seed));
  return (figure) => ({ ours: runs.map(({ ours }) => figure(ours)), peer: runs.map(({ peer }) => figure(peer)) });
}

/** Targets for `report`: the words, and the check. */
export const faster = (times) => [`${times} times faster`, (ours, peer) => ours * times <= peer];
export const atMost = (times) => [`at most ${times} times`, (ours, peer) => ours <= times * peer];

const tidy = (value) => (value === undefined ? null : Number(value.toFixed(1)));

/** `ours` and `peer` hold one figure for each run. `met` is given their medians. */
export function report(name, { ours, peer }, target = null, met = () => null) {
  const [our, their] = [ours, peer].map((runs) => runs && median(runs));
  const range = (runs) => `${tidy(Math.min(...runs))} to ${tidy(Math.max(...runs))}`;
  const spread = [ours, peer].filter((runs) => runs?.length > 1).map(range);
  console.log(JSON.stringify({ name, ours: tidy(our), peer: tidy(their), target, met: met(our, their), spread: spread.join("; ") }));
}
