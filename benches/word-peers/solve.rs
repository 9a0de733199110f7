//! Times the crate boggle-maker. `crates/rules/benches/words/race.rs` gives it its input.

mod cpu;

use boggle_maker::BoggleBoardSolver;

fn main() -> std::io::Result<()> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let mut lines = input.lines();
    let list = std::env::temp_dir().join(format!("word-peers-{}.txt", std::process::id()));
    std::fs::write(&list, lines.next().unwrap_or_default().replace(' ', "\n"))?;
    let solver = BoggleBoardSolver::new().with_dictionary(list.to_string_lossy())?;
    std::fs::remove_file(list)?;

    for line in lines {
        let boards: Vec<Vec<char>> = line.split(' ').map(|it| it.chars().collect()).collect();
        let side = boards[0].len().isqrt();
        let solve = || {
            let results = boards.iter().filter_map(|board| solver.solve_vec(board, side, side));
            results.map(|result| result.words().len()).sum::<usize>()
        };
        let mut times = [(); 3].map(|()| cpu::cpu_millis(solve));
        times.sort_by(f64::total_cmp);
        println!("{} {}", times[1], solve());
    }
    Ok(())
}
