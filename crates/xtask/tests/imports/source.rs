//! Reads which file of a crate uses which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Such as `["ui", "theme"]`.
pub type Names = Vec<String>;

#[derive(Default)]
struct File {
    defines: BTreeSet<String>,
    /// Every path in a `use`, by the name that it brings in.
    imports: BTreeMap<String, Names>,
    /// Every path, but for those that are only exported again.
    paths: Vec<Names>,
}

pub struct Crate(BTreeMap<Names, File>);

impl Crate {
    pub fn read(src: &Path) -> Self {
        let (mut files, mut folders) = (Vec::new(), vec![src.to_owned()]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                if path.is_dir() {
                    folders.push(path);
                } else if path.extension().is_some_and(|extension| extension == "rs") {
                    let name = path.strip_prefix(src).unwrap().to_str().unwrap().to_owned();
                    files.push((name, fs::read_to_string(path).unwrap()));
                }
            }
        }
        Self::of(files)
    }

    pub fn of(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let read = |(name, text): (String, String)| {
            let parts = name.trim_end_matches(".rs").split(['/', '\\']);
            let module = parts.filter(|part| !["mod", "lib"].contains(part)).map(str::to_owned);
            let without_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let mut file = File::default();
            file.scan(without_tests.parse().unwrap(), true);
            (module.collect(), file)
        };
        Self(files.into_iter().map(read).collect())
    }

    /// For each module, those that define what it names.
    pub fn uses(&self) -> BTreeMap<&Names, BTreeSet<Names>> {
        let of = |module: &Names, file: &File| {
            let found = file.paths.iter().filter_map(|path| self.definer(module, path));
            found.filter(|definer| definer != module).collect()
        };
        self.0.iter().map(|(module, file)| (module, of(module, file))).collect()
    }

    /// Each module with each path that it spells out.
    pub fn paths(&self) -> impl Iterator<Item = (&Names, &Names)> {
        self.0.iter().flat_map(|(module, file)| file.paths.iter().map(move |path| (module, path)))
    }

    /// `None` for a path to a module, or out of the crate.
    fn definer(&self, from: &Names, path: &[String]) -> Option<Names> {
        let ((name, rest), file) = (path.split_first()?, self.0.get(from)?);
        let child = [from.clone(), vec![name.clone()]].concat();
        match name.as_str() {
            "crate" => self.definer(&Vec::new(), rest),
            "super" => self.definer(&from.split_last()?.1.to_vec(), rest),
            _ if self.0.contains_key(&child) && !rest.is_empty() => self.definer(&child, rest),
            _ if file.defines.contains(name) => Some(from.clone()),
            _ => {
                let import = file
                    .imports
                    .get(name)
                    .filter(|import| import[0] != *name || self.0.contains_key(&child))?;
                self.definer(from, &[import, rest].concat())
            }
        }
    }
}

impl File {
    fn scan(&mut self, stream: TokenStream, is_top: bool) {
        let tokens: Vec<_> = stream.into_iter().collect();
        let word = |at: usize| tokens.get(at).map(ToString::to_string).unwrap_or_default();
        let mut at = 0;
        while at < tokens.len() {
            let start = at;
            at += 1;
            match (&tokens[start], word(start).as_str()) {
                (TokenTree::Group(group), _) => self.scan(group.stream(), false),
                (_, "fn" | "struct" | "enum" | "trait" | "type" | "const" | "static") if is_top => {
                    self.defines.insert(word(at));
                }
                (_, "use") => {
                    let is_export =
                        (1..=2).any(|back| start >= back && word(start - back) == "pub");
                    for path in paths_at(&tokens, &mut at) {
                        // `use<>`, in a return type, has no path.
                        let Some(name) = path.last() else { continue };
                        self.imports.insert(name.clone(), path.clone());
                        self.paths.extend((!is_export).then_some(path));
                    }
                }
                (TokenTree::Ident(_), _) if word(at) == ":" && word(at + 1) == ":" => {
                    at = start;
                    self.paths.extend(paths_at(&tokens, &mut at));
                }
                _ => {}
            }
        }
    }
}

/// Reads `a::b::{c, d::e}` as two paths.
fn paths_at(tokens: &[TokenTree], at: &mut usize) -> Vec<Names> {
    let mut stem = Names::new();
    loop {
        match tokens.get(*at) {
            Some(TokenTree::Ident(name)) => stem.extend((name != "self").then(|| name.to_string())),
            Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => {
                *at += 1;
                let inside: Vec<_> = group.stream().into_iter().collect();
                let branches =
                    inside.split(|token| token.to_string() == ",").filter(|it| !it.is_empty());
                let ends = branches.flat_map(|branch| paths_at(branch, &mut 0));
                return ends.map(|end| [stem.clone(), end].concat()).collect();
            }
            _ => return vec![stem],
        }
        *at += 1;
        if tokens[*at..].iter().take(2).filter(|token| token.to_string() == ":").count() < 2 {
            return vec![stem];
        }
        *at += 2;
    }
}
