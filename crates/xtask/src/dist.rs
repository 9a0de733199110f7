//! What players download: the game and the server for this system, and the site as a zip.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{icon, notices, tools};

const STEM: &str = concat!("geo-vermonter-", env!("CARGO_PKG_VERSION"));
const PROGRAM: &str = "geo-vermonter";
const SERVER: &str = "geo-vermonter-server";

/// Each file's path in its archive, and its bytes.
type Contents = Vec<(String, Vec<u8>)>;

pub(crate) fn native(root: &Path) -> Result<()> {
    tools::set_up(root, "need_compiler; need_sound")?;
    let program = tools::built_by(
        tools::cargo_build(root, "geo-vermonter").args(["--release", "--features=sound"]),
    )?;
    let program = fs::read(program)?;
    let mut files = notices::of_project(root)?;
    if OS == "windows" {
        files.push(("Play Geo Vermonter.exe".to_owned(), without_console(program.clone())?));
    }
    files.extend([
        (format!("{PROGRAM}{EXE_SUFFIX}"), program),
        ("README.txt".to_owned(), fs::read(root.join("packaging/README.txt"))?),
        ("licences/crates.txt".to_owned(), notices::of_crates(root, notices::GAME, "host-tuple")?),
        ("geo-vermonter.png".to_owned(), icon::png(512)?),
    ]);
    if OS == "linux" {
        let entry = "geo-vermonter.desktop";
        files.push((entry.to_owned(), fs::read(root.join("packaging").join(entry))?));
    }
    write_folder(root, &format!("{STEM}-{OS}-{ARCH}"), files)
}

/// What `windows_subsystem = "windows"` makes of a Windows program. It is done to a copy, since such
/// a program prints nothing in a terminal, and the commands and errors need one.
fn without_console(mut program: Vec<u8>) -> Result<Vec<u8>> {
    const HEADER_POINTER: usize = 0x3c;
    const SUBSYSTEM_IN_HEADER: usize = 92;
    const WINDOWED: u8 = 2;
    const CONSOLE: u8 = 3;
    let pointer = program.get(HEADER_POINTER..).and_then(<[u8]>::first_chunk);
    let start = u32::from_le_bytes(*pointer.context("the program has no header")?) as usize;
    let header = program.get_mut(start..).unwrap_or_default();
    ensure!(
        header.starts_with(b"PE\0\0") && header.get(SUBSYSTEM_IN_HEADER) == Some(&CONSOLE),
        "the program is not one for Windows' console"
    );
    header[SUBSYSTEM_IN_HEADER] = WINDOWED;
    Ok(program)
}

/// One program with the built `site` inside.
pub(crate) fn server(root: &Path, site: &Path) -> Result<()> {
    ensure!(site.join("index.html").is_file(), "{} has no index.html", site.display());
    tools::set_up(root, "need_compiler")?;
    let mut build = tools::cargo_build(root, SERVER);
    build.arg("--release").env("GEO_VERMONTER_SITE", std::path::absolute(site)?);
    let program = tools::built_by(&mut build)?;
    let mut files = notices::of_project(root)?;
    files.extend([
        (format!("{SERVER}{EXE_SUFFIX}"), fs::read(program)?),
        ("README.txt".to_owned(), fs::read(root.join("packaging/server/README.txt"))?),
        ("licences/crates.txt".to_owned(), notices::of_crates(root, &[SERVER], "host-tuple")?),
    ]);
    if OS == "linux" {
        for name in ["Caddyfile", "geo-vermonter-server.service"] {
            files.push((name.to_owned(), fs::read(root.join("packaging/server").join(name))?));
        }
    }
    write_folder(root, &format!("{STEM}-server-{OS}-{ARCH}"), files)
}

/// An archive of this system's usual kind, that unpacks to one folder.
fn write_folder(root: &Path, folder: &str, mut files: Contents) -> Result<()> {
    files.iter_mut().for_each(|(name, _)| *name = format!("{folder}/{name}"));
    match OS {
        "windows" => write(root, &format!("{folder}.zip"), &files, as_zip),
        _ => write(root, &format!("{folder}.tar.gz"), &files, as_tar),
    }
}

/// With the page at its top, as itch.io wants it.
pub(crate) fn web(root: &Path, site: &Path) -> Result<()> {
    let read =
        |file: fs::DirEntry| Ok((file.file_name().display().to_string(), fs::read(file.path())?));
    let mut files = fs::read_dir(site)?.flatten().map(read).collect::<Result<Contents>>()?;
    files.sort();
    write(root, &format!("{STEM}-web.zip"), &files, as_zip)
}

fn write(
    root: &Path,
    name: &str,
    files: &Contents,
    pack: fn(File, &Contents) -> Result<()>,
) -> Result<()> {
    let path = root.join("dist").join(name);
    fs::create_dir_all(root.join("dist"))?;
    pack(File::create(&path)?, files)?;
    println!("dist/{name}: {:.1} MB", fs::metadata(path)?.len() as f64 / 1e6);
    Ok(())
}

fn as_tar(out: File, files: &Contents) -> Result<()> {
    let mut tar = tar::Builder::new(GzEncoder::new(out, Compression::default()));
    let now = std::time::UNIX_EPOCH.elapsed()?.as_secs();
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        let is_program = name.ends_with(PROGRAM) || name.ends_with(SERVER);
        header.set_mode(if is_program { 0o755 } else { 0o644 });
        header.set_mtime(now);
        header.set_uid(0);
        header.set_gid(0);
        tar.append_data(&mut header, name, &bytes[..])?;
    }
    tar.into_inner()?.finish()?;
    Ok(())
}

fn as_zip(out: File, files: &Contents) -> Result<()> {
    let mut zip = ZipWriter::new(out);
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_programs_in_a_tar_can_be_run() -> Result<()> {
        let path = std::env::temp_dir().join(format!("{STEM}-{}.tar.gz", std::process::id()));
        let names = [PROGRAM, SERVER, "geo-vermonter-server.service"];
        as_tar(
            File::create(&path)?,
            &names.map(|name| (format!("top/{name}"), Vec::new())).into(),
        )?;
        let mut tar = tar::Archive::new(flate2::read::GzDecoder::new(File::open(&path)?));
        let modes = tar.entries()?.map(|entry| entry?.header().mode());
        assert_eq!(modes.collect::<Result<Vec<_>, _>>()?, [0o755, 0o755, 0o644]);
        Ok(fs::remove_file(path)?)
    }

    #[test]
    fn only_the_subsystem_of_a_windows_program_is_changed() -> Result<()> {
        let program = |subsystem| {
            let mut bytes = vec![0; 0x200];
            bytes[0x3c] = 0x80;
            bytes[0x80..0x82].copy_from_slice(b"PE");
            bytes[0xdc] = subsystem;
            bytes
        };
        assert_eq!(without_console(program(3))?, program(2));
        assert!(without_console(vec![3; 0x200]).is_err());
        Ok(())
    }

    #[test]
    fn a_zip_gives_back_what_was_put_in() -> Result<()> {
        let (folder, name) = (std::env::temp_dir(), format!("{STEM}-{}.zip", std::process::id()));
        as_zip(
            File::create(folder.join(&name))?,
            &vec![("index.html".to_owned(), b"<p>".to_vec())],
        )?;
        let mut zip = zip::ZipArchive::new(File::open(folder.join(&name))?)?;
        assert_eq!(std::io::read_to_string(zip.by_name("index.html")?)?, "<p>");
        Ok(fs::remove_file(folder.join(name))?)
    }
}
