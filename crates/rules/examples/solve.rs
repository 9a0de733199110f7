//! Prints every word on a board, one a line, in alphabetical order: `solve WORD_LIST BOARD`.
//!
//! The board is 16, 25 or 36 letters, row by row, with `q` for Qu and `?` for a blank.

use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use geo_vermonter_data::{WORDS_DICTIONARY, WORDS_SPANISH};
use geo_vermonter_rules::words::{Board, Dictionary, OwnList};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let printed = solve(&arguments).and_then(|words| match print(&words) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    });
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::from(2)
        }
    }
}

fn solve(arguments: &[OsString]) -> Result<Vec<String>, Box<dyn Error>> {
    let [list, board] = arguments else {
        return Err("expected WORD_LIST BOARD, as in: words.txt perslatgsineters".into());
    };
    let board: Board = board.to_string_lossy().parse()?;
    let in_list = |cause: &dyn Error| format!("{}: {cause}", list.display());
    let mut bytes = Vec::new();
    let past_limit = OwnList::MAX_BYTES as u64 + 1;
    let read = File::open(list).and_then(|file| file.take(past_limit).read_to_end(&mut bytes));
    read.map_err(|cause| in_list(&cause))?;

    let list = OwnList::read(&bytes).map_err(|cause| in_list(&cause))?;
    list.warning().inspect(|warning| eprintln!("warning: {warning}"));

    let has_enye = board.has_enye() || list.looks_spanish();
    let built_in = if has_enye { WORDS_SPANISH } else { WORDS_DICTIONARY };
    let dictionary = Dictionary::from_bytes(built_in.into())?.with_own_list(&list);
    let mut words: Vec<_> = dictionary.try_solve(&board)?.iter().map(|found| found.word).collect();
    words.sort_unstable();
    Ok(words.into_iter().map(|word| dictionary.spelling(word)).collect())
}

fn print(words: &[String]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    words.iter().try_for_each(|word| writeln!(out, "{word}"))?;
    out.flush()
}
