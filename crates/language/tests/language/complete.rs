//! No message is missing, unused or out of step.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, PatternElement};
use geo_vermonter_language::Language;

/// Each message's id, and the names of its variables.
type Messages = BTreeMap<String, BTreeSet<String>>;

pub(crate) fn crate_folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub(crate) fn files(folder: &Path, extension: &str, is_deep: bool) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| match path.is_dir() && is_deep {
        true => files(&path, extension, true),
        false => Vec::from_iter(path.extension().is_some_and(|it| it == extension).then_some(path)),
    };
    paths.flat_map(within).collect()
}

/// Each message of a folder: its id, its variables, and the text outside its braces.
pub(crate) fn read(folder: &str) -> Vec<(String, BTreeSet<String>, Vec<String>)> {
    let mut messages = Vec::new();
    for path in files(&crate_folder().join("messages").join(folder), "ftl", false) {
        let parsed = fluent_syntax::parser::parse_runtime(fs::read_to_string(&path).unwrap());
        let resource = parsed.unwrap_or_else(|(_, faults)| panic!("{path:?}: {faults:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{message:?}");
            let variables = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
            let variables = variables.map(|rest| rest.split('"').next().unwrap().to_owned());
            let texts = message.value.unwrap().elements.into_iter().filter_map(|it| match it {
                PatternElement::TextElement { value } => Some(value),
                PatternElement::Placeable { .. } => None,
            });
            messages.push((message.id.name, variables.collect(), texts.collect()));
        }
    }
    messages
}

fn messages(folders: &[&str]) -> Messages {
    let mut messages = Messages::new();
    for (id, variables, _) in folders.iter().flat_map(|folder| read(folder)) {
        assert!(messages.insert(id.clone(), variables).is_none(), "{folders:?} has {id} twice");
    }
    messages
}

/// The app's source, and that of every crate.
pub(crate) fn source() -> String {
    let crates = fs::read_dir(crate_folder().join("..")).unwrap().map(|it| it.unwrap().path());
    let folders = crates.chain([crate_folder().join("../..")]).map(|folder| folder.join("src"));
    let files = folders.flat_map(|folder| files(&folder, "rs", true));
    let text: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    Vec::from_iter(text.lines().filter(|line| !line.trim_start().starts_with("//"))).join("\n")
}

/// Each use of `t!` or `message!`: the id, and the names of the values given.
fn uses(source: &str) -> Vec<(String, BTreeSet<String>)> {
    let is_call = |&(at, _): &(usize, &str)| {
        let name = source[..at].rsplit(|letter: char| !letter.is_alphabetic() && letter != '_');
        matches!(name.take(1).last(), Some("t" | "message"))
    };
    let calls = source.match_indices("!(").filter(is_call).map(|(at, _)| &source[at + 2..]);
    let read = |call: &str| {
        let (id, rest) = call.trim_start().strip_prefix('"')?.split_once('"')?;
        Some((id.to_owned(), value_names(rest)))
    };
    calls.filter_map(read).collect()
}

fn value_names(call: &str) -> BTreeSet<String> {
    let (mut names, mut depth, mut is_quoted) = (BTreeSet::new(), 0, false);
    for (at, letter) in call.char_indices() {
        match letter {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = call[at + 1..].trim_start().chars();
                names.insert(name.take_while(|it| it.is_alphanumeric() || *it == '_').collect());
            }
            _ => {}
        }
    }
    names.remove("");
    names
}

#[test]
fn the_code_uses_every_message_and_gives_each_its_values() {
    let (english, uses) = (messages(&["en"]), uses(&source()));
    let mut faults = Vec::new();
    for (id, given) in &uses {
        match english.get(id) {
            None => faults.push(format!("{id} is missing")),
            Some(wanted) if wanted != given => {
                faults.push(format!("{id} wants {wanted:?}, and is given {given:?}"));
            }
            Some(_) => {}
        }
    }
    let is_unused = |id: &&String| *id != "language-name" && !uses.iter().any(|it| it.0 == **id);
    faults.extend(english.keys().filter(is_unused).map(|id| format!("{id} is unused")));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_language_has_the_messages_of_english_and_no_others() {
    let all = |tag| messages(&[tag, &format!("{tag}/from-english")]);
    let (english, mut faults) = (all("en"), Vec::new());
    for Language { tag, .. } in Language::ALL {
        let own = all(tag);
        for id in BTreeSet::from_iter(english.keys().chain(own.keys())) {
            match (english.get(id), own.get(id)) {
                (_, None) => faults.push(format!("{tag} lacks {id}")),
                (None, _) => faults.push(format!("{tag} has {id}, which English has not")),
                (theirs, ours) if theirs != ours => {
                    faults.push(format!("{tag}'s {id} has the variables {ours:?}"));
                }
                _ => {}
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
