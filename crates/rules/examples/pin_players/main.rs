//! Prints the share of the points that three reference players earn over 2,000 pin rounds in
//! Vermont, as `{"middle","every_rung","expert"}`.

mod players;

fn main() {
    let [middle, every_rung, expert] = players::shares();
    println!(r#"{{"middle":{middle:.4},"every_rung":{every_rung:.4},"expert":{expert:.4}}}"#);
}
