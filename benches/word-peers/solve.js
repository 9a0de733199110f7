// Times the npm package boggle-game-solver. `crates/rules/benches/words/race.rs` gives it its input.

import { text } from "node:stream/consumers";
import makeSolver from "boggle-game-solver";

const [words, ...sets] = (await text(process.stdin)).split("\n").map((line) => line.split(" "));
const solver = makeSolver(words);

for (const boards of sets) {
  const passes = [0, 1, 2].map(() => {
    const before = process.cpuUsage();
    const found = boards.reduce((sum, board) => sum + solver.solve(board, (_, result) => result.list.length), 0);
    return [process.cpuUsage(before).user / 1000, found];
  });
  console.log(passes.sort(([one], [other]) => one - other)[1].join(" "));
}
