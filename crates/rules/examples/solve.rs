//! Prints every word on a board, one a line, in alphabetical order: `solve WORD_LIST BOARD`.
//!
//! The board is 16 letters, row by row, with `q` for Qu and `?` for a blank.

use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use geo_vermonter_data::WORDS_DICTIONARY;
use geo_vermonter_rules::words::{Board, Dictionary, OwnList, Word};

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

fn solve(arguments: &[OsString]) -> Result<Vec<Word>, Box<dyn Error>> {
    let [list, board] = arguments else {
        return Err("expected WORD_LIST BOARD, as in: words.txt perslatgsineters".into());
    };
    let board: Board = board.to_string_lossy().parse()?;
    let in_list = |cause: &dyn Error| format!("{}: {cause}", list.display());
    let mut bytes = Vec::new();
    let past_limit = OwnList::MAX_BYTES as u64 + 1;
    let read = File::open(list).and_then(|file| file.take(past_limit).read_to_end(&mut bytes));
    read.map_err(|cause| in_list(&cause))?;

    let built_in = Dictionary::from_bytes(WORDS_DICTIONARY.into())?;
    let dictionary =
        built_in.with_own_list(&OwnList::read(&bytes).map_err(|cause| in_list(&cause))?);
    let mut words: Vec<_> = dictionary.solve(&board).iter().map(|found| found.word).collect();
    words.sort_unstable();
    Ok(words)
}

fn print(words: &[Word]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    words.iter().try_for_each(|word| writeln!(out, "{word}"))?;
    out.flush()
}
