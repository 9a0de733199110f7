//! The download's size: what it is made of, and whether it is within its budget.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

/// For all that a first visit downloads before a round can start, under brotli.
const BUDGET: usize = 3_100_000;
const PARTS_LISTED: usize = 24;

pub(crate) fn report_and_check(first_load: &[(String, usize)], wasm: &[u8]) -> Result<()> {
    let mut parts: Vec<_> = parts(wasm)?.into_iter().collect();
    parts.sort_by_key(|&(_, bytes)| Reverse(bytes));
    eprintln!("\nThe game before compression, by the crate that names each function:");
    for (name, bytes) in parts.iter().take(PARTS_LISTED) {
        eprintln!("{:>8} kB  {name}", bytes / 1000);
    }
    let rest: usize = parts.iter().skip(PARTS_LISTED).map(|(_, bytes)| bytes).sum();
    eprintln!("{:>8} kB  all others\n\nA first visit, under brotli:", rest / 1000);
    for (name, bytes) in first_load {
        eprintln!("{bytes:>9} B  {name}");
    }
    let total = first_load.iter().map(|(_, bytes)| bytes).sum();
    eprintln!("{total:>9} B  in all, of a budget of {BUDGET}");
    check(total)
}

fn check(total: usize) -> Result<()> {
    ensure!(
        total <= BUDGET,
        "the download is {} bytes over its budget",
        total.saturating_sub(BUDGET)
    );
    Ok(())
}

fn parts(wasm: &[u8]) -> Result<BTreeMap<String, usize>> {
    let mut parts = BTreeMap::new();
    // Imported functions come first in the numbering, and have no code.
    let mut function_sizes = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                let functions = imports
                    .into_imports()
                    .flatten()
                    .filter(|import| matches!(import.ty, TypeRef::Func(_)));
                function_sizes.extend(functions.map(|_| 0));
            }
            Payload::CodeSectionEntry(body) => function_sizes.push(body.range().len()),
            Payload::DataSection(data) => {
                _ = parts
                    .insert("(data: tables, text, shaders, fonts)".to_owned(), data.range().len())
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(names) = section.as_known() else { continue };
                for name in names {
                    let Name::Function(functions) = name? else { continue };
                    for function in functions.into_iter().flatten() {
                        let size = function_sizes.get(function.index as usize).unwrap_or(&0);
                        *parts.entry(crate_of(function.name)).or_default() += size;
                    }
                }
            }
            _ => {}
        }
    }
    Ok(parts)
}

/// The first crate in a function's path that is not the standard library.
fn crate_of(symbol: &str) -> String {
    let path = format!("{:#}", rustc_demangle::demangle(symbol)).replace("::", ".");
    let paths = path.split(|c: char| !(c.is_alphanumeric() || "_.".contains(c)));
    let mut crates = paths.filter_map(|path| Some(path.split_once('.')?.0));
    crates
        .find(|name| !["", "core", "alloc", "std"].contains(name))
        .unwrap_or("(standard library)")
        .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_byte_over_the_budget_fails() {
        assert!(check(BUDGET).is_ok() && check(BUDGET + 1).is_err());
    }

    #[test]
    fn a_function_belongs_to_the_first_crate_that_it_names() {
        assert_eq!(crate_of("<alloc::vec::Vec<naga::Type> as core::ops::Drop>::drop"), "naga");
        assert_eq!(crate_of("core::fmt::write"), "(standard library)");
    }
}
