//! Unpacks a zip of cases.
//!
//! `unzip` does the decompressing. It does not get to name the files, because it recodes the names
//! that Windows writes, even those marked as UTF-8, and can give two files one name. So the names
//! and sizes are read here, from the archive's directory, and `unzip -p` sends the contents in turn.

use crate::base::error::failure;
use crate::base::limits::{MOST_FILES, UNPACKED_ZIP_MIB};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

// The signatures, tags and offsets here are those of the format's APPNOTE.TXT.
const END_RECORD: &[u8] = b"PK\x05\x06";
const ZIP64_END_RECORD: &[u8] = b"PK\x06\x06";
const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";
const ZIP64_TAG: u64 = 0x0001;
const UTF8_NAME_TAG: u64 = 0x7075;
/// The ways to compress that `unzip` cannot undo, by their numbers.
const OTHER_METHODS: [(u64, &str); 5] =
    [(14, "LZMA"), (93, "Zstandard"), (95, "XZ"), (96, "JPEG"), (98, "PPMd")];
/// The end records lie within this many bytes of the archive's end.
const TAIL_BYTES: u64 = 70_000;

struct Entry {
    name: String,
    size: u64,
    is_link: bool,
    is_folder: bool,
}

pub fn unpack(archive: &Path, folder: &Path) -> io::Result<()> {
    let entries = read_directory(&mut File::open(archive)?)?;
    let total: u64 = entries.iter().fold(0, |sum, entry| sum.saturating_add(entry.size));
    if total > UNPACKED_ZIP_MIB << 20 {
        let size = total >> 20;
        return Err(failure(format!(
            "it unpacks to {size} MiB; the limit is {UNPACKED_ZIP_MIB} MiB"
        )));
    }
    let mut command = Command::new("unzip");
    // unzip reads wildcards in the archive's path, so it gets a plain one.
    let link = folder.with_extension("zip");
    symlink(archive.canonicalize()?, &link)?;
    command.current_dir(link.parent().unwrap_or(folder));
    command
        .arg("-p")
        .arg(link.file_name().unwrap_or_default())
        .env_remove("UNZIP")
        .env_remove("UNZIPOPT");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut unzip = command
        .spawn()
        .map_err(|_| failure(String::from("unzip is needed, and is not on PATH")))?;
    let contents = unzip.stdout.take().expect("the pipe was asked for");
    let written = write_files(&entries, contents, folder);
    // 1 is for a warning.
    let is_sound = matches!(unzip.wait()?.code(), Some(0 | 1));
    written?;
    is_sound.then_some(()).ok_or_else(damaged)
}

pub fn names(archive: &Path) -> io::Result<Vec<String>> {
    Ok(read_directory(&mut File::open(archive)?)?.into_iter().map(|entry| entry.name).collect())
}

fn damaged() -> io::Error {
    failure(String::from("it is damaged, or is no zip that unzip can read"))
}

// ---- The directory

/// The little-endian number of `length` bytes at `offset`.
fn number(bytes: &[u8], offset: usize, length: usize) -> io::Result<u64> {
    let bytes = bytes.get(offset..offset + length).ok_or_else(damaged)?;
    Ok(bytes.iter().rev().fold(0, |sum, &byte| sum << 8 | u64::from(byte)))
}

fn read_directory(file: &mut File) -> io::Result<Vec<Entry>> {
    let tail_start = file.metadata()?.len().saturating_sub(TAIL_BYTES);
    let mut tail: Vec<u8> = Vec::new();
    file.seek(SeekFrom::Start(tail_start))?;
    file.read_to_end(&mut tail)?;
    let end = tail.windows(4).rposition(|bytes| bytes == END_RECORD).ok_or_else(damaged)?;

    // The directory ends where the end records begin. Zip64's two records take 76 bytes.
    let zip64 = end.checked_sub(76).filter(|&at| tail[at..].starts_with(ZIP64_END_RECORD));
    let (count, length): (u64, u64) = match zip64 {
        Some(at) => (number(&tail, at + 32, 8)?, number(&tail, at + 40, 8)?),
        None => (number(&tail, end + 10, 2)?, number(&tail, end + 12, 4)?),
    };
    if count > MOST_FILES as u64 {
        return Err(failure(format!("it holds {count} files; the limit is {MOST_FILES}")));
    }
    let directory_end = tail_start + zip64.unwrap_or(end) as u64;
    file.seek(SeekFrom::Start(directory_end.checked_sub(length).ok_or_else(damaged)?))?;
    let mut directory = BufReader::new(file);
    (0..count).map(|_| read_entry(&mut directory)).collect()
}

fn read_entry(directory: &mut dyn Read) -> io::Result<Entry> {
    let mut take = |length: u64| -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length as usize];
        directory.read_exact(&mut bytes).map_err(|_| damaged())?;
        Ok(bytes)
    };
    let header = take(46)?;
    if !header.starts_with(DIRECTORY_ENTRY) {
        return Err(damaged());
    } else if number(&header, 8, 2)? & 1 != 0 {
        return Err(failure(String::from("it has a password")));
    }
    let method = number(&header, 10, 2)?;
    if let Some((_, name)) = OTHER_METHODS.iter().find(|(number, _)| *number == method) {
        return Err(failure(format!("it is compressed with {name}, which unzip cannot read; unpack it yourself, or zip it with Deflate")));
    }
    let mut size = number(&header, 24, 4)?;
    let mut name = take(number(&header, 28, 2)?)?;
    let extras = take(number(&header, 30, 2)?)?;
    let _comment = take(number(&header, 32, 2)?)?;

    let mut at: usize = 0;
    while let (Ok(tag), Ok(length)) = (number(&extras, at, 2), number(&extras, at + 2, 2)) {
        let data = extras.get(at + 4..at + 4 + length as usize).unwrap_or_default();
        if tag == ZIP64_TAG && size == u64::from(u32::MAX) {
            size = number(data, 0, 8)?;
        } else if tag == UTF8_NAME_TAG && data.len() > 5 && number(data, 1, 4)? == crc32(&name) {
            // Another checksum means that the file was renamed later, by a program that left this field.
            name = data[5..].into();
        }
        at += 4 + length as usize;
    }
    let unix_mode = number(&header, 40, 2)?;
    let name = name_of(name);
    let has_folders_attribute =
        number(&header, 38, 1)? & 0x10 != 0 || unix_mode & 0o170000 == 0o040000;
    let is_folder = name.ends_with('/') || has_folders_attribute && size == 0;
    Ok(Entry { name, size, is_link: unix_mode & 0o170000 == 0o120000, is_folder })
}

fn crc32(bytes: &[u8]) -> u64 {
    let mut sum = u32::MAX;
    for &byte in bytes {
        sum ^= u32::from(byte);
        for _ in 0..8 {
            sum = (sum >> 1) ^ if sum & 1 == 1 { 0xEDB8_8320 } else { 0 };
        }
    }
    u64::from(!sum)
}

/// A name that is not UTF-8 has its bytes spelled out, as in `%B2%E2`. No encoding is guessed, and
/// the name is one that a Mac's disk accepts and that a user can type.
fn name_of(bytes: Vec<u8>) -> String {
    match String::from_utf8(bytes) {
        // Some Windows programs part folders with a backslash.
        Ok(name) => name.replace('\\', "/"),
        Err(error) => {
            let mut name = String::new();
            // In GBK and its like, a character's second byte may have a backslash's value.
            let mut is_second_byte = false;
            for &byte in error.as_bytes() {
                match byte {
                    b'\\' if !is_second_byte => name.push('/'),
                    b'\\' | 0x80.. => name += &format!("%{byte:02X}"),
                    _ => name.push(char::from(byte)),
                }
                is_second_byte = byte >= 0x80 && !is_second_byte;
            }
            name
        }
    }
}

// ---- The files

fn write_files(entries: &[Entry], mut contents: impl Read, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut links: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    for entry in entries.iter().filter(|entry| !entry.is_folder) {
        let mut path: PathBuf = folder.into();
        path.extend(entry.name.split('/').filter(|part| !matches!(*part, "" | "." | "..")));
        let naming = |error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists => failure(format!("it holds {} twice", entry.name)),
            _ => failure(format!("{}: {error}", entry.name)),
        };
        fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(naming)?;
        let mut content = contents.by_ref().take(entry.size);
        if entry.is_link {
            let mut target: Vec<u8> = Vec::new();
            content.read_to_end(&mut target)?;
            links.push((path, target));
        } else {
            let file = File::options().write(true).create_new(true).open(path);
            file.and_then(|mut file| io::copy(&mut content, &mut file)).map_err(naming)?;
        }
        if content.limit() > 0 {
            return Err(damaged());
        }
    }
    if contents.read(&mut [0])? > 0 {
        return Err(damaged());
    }
    make_links(&links, folder)
}

/// Kattis packages link to cases and to folders of them. The links come last, so that no file is
/// written through one. One that leads out of the archive is made to lead nowhere.
fn make_links(links: &[(PathBuf, Vec<u8>)], folder: &Path) -> io::Result<()> {
    for (path, target) in links {
        symlink(OsStr::from_bytes(target), path)?;
    }
    let inside = folder.canonicalize()?;
    for (path, _) in links {
        if !path.canonicalize().map_or(false, |target| target.starts_with(&inside)) {
            fs::remove_file(path)?;
            symlink(folder.with_extension("nowhere"), path)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(name: &[u8], size: u32, extras: &[u8]) -> Vec<u8> {
        let mut header = [0; 46];
        header[..4].copy_from_slice(DIRECTORY_ENTRY);
        header[24..28].copy_from_slice(&size.to_le_bytes());
        (header[28], header[30]) = (name.len() as u8, extras.len() as u8);
        [&header, name, extras].concat()
    }

    #[test]
    fn a_name_is_utf8_or_is_spelled_out() {
        let name =
            |raw: &[u8], extras: &[u8]| read_entry(&mut &entry(raw, 0, extras)[..]).unwrap().name;
        assert_eq!(name("数据\\1.in".as_bytes(), b""), "数据/1.in");
        assert_eq!(name(b"\xb2\\/1.in", b""), "%B2%5C/1.in");
        assert_eq!(name(b"\xb2\xe2\\1.in", b""), "%B2%E2/1.in");
        // The checksum is CRC-32's published one for these digits.
        let renamed = b"\x75\x70\x08\x00\x01\x26\x39\xf4\xcb\xe6\xb5\x8b";
        assert_eq!([name(b"123456789", renamed), name(b"newer", renamed)], ["测", "newer"]);
    }

    #[test]
    fn no_name_leads_out_of_the_folder() {
        let outer = std::env::temp_dir().join(format!("escape-{}", std::process::id()));
        let entry = Entry { name: "a/../../b".into(), size: 1, is_link: false, is_folder: false };
        write_files(&[entry], &b"1"[..], &outer.join("inner")).unwrap();
        let found = [outer.join("b").exists(), outer.join("inner/a/b").exists()];
        fs::remove_dir_all(outer).unwrap();
        assert_eq!(found, [false, true]);
    }

    #[test]
    fn too_large_an_archive_is_refused_before_anything_is_written() {
        let directory = [entry(b"a", 3 << 30, b""), entry(b"b", 3 << 30, b"")].concat();
        let mut end = [0; 22];
        end[..4].copy_from_slice(END_RECORD);
        (end[10], end[12]) = (2, directory.len() as u8);
        let archive = std::env::temp_dir().join(format!("large-{}.zip", std::process::id()));
        fs::write(&archive, [&directory[..], &end].concat()).unwrap();
        let refusal = unpack(&archive, &archive.join("cannot-be-made")).unwrap_err().to_string();
        fs::remove_file(archive).unwrap();
        assert_eq!(refusal, "it unpacks to 6144 MiB; the limit is 4096 MiB");
    }
}
