//! Looks into an executable file.

use crate::base::system;

const SANITIZERS: [&str; 5] =
    ["__asan_init", "__lsan_init", "__msan_init", "__tsan_init", "__ubsan_handle"];

pub fn has_sanitizers(image: &[u8]) -> bool {
    SANITIZERS.iter().any(|symbol| system::contains(image, symbol.as_bytes()))
}

/// The bytes that its code and its global arrays take when it is loaded, touched or not. `None`
/// for a script.
pub fn declared_bytes(image: &[u8]) -> Option<u64> {
    match image {
        [0x7f, b'E', b'L', b'F', 2, ..] => segments_of_elf(image),
        [0xcf, 0xfa, 0xed, 0xfe, ..] => segments_of_mach_o(image),
        _ => None,
    }
}

/// The little-endian number of `length` bytes at `offset`.
fn number(image: &[u8], offset: u64, length: usize) -> Option<u64> {
    let bytes = image.get(offset as usize..)?.get(..length)?;
    Some(bytes.iter().rev().fold(0, |sum, &byte| sum << 8 | u64::from(byte)))
}

fn segments_of_elf(image: &[u8]) -> Option<u64> {
    const LOADED: u64 = 1;
    let (table, entry_size, count) =
        (number(image, 32, 4)?, number(image, 54, 2)?, number(image, 56, 2)?);
    let mut total: u64 = 0;
    for entry in (0..count).map(|index| table + index * entry_size) {
        if number(image, entry, 4)? == LOADED {
            total = total.saturating_add(number(image, entry + 40, 8)?);
        }
    }
    Some(total)
}

fn segments_of_mach_o(image: &[u8]) -> Option<u64> {
    const SEGMENT: u64 = 0x19;
    let mut command = 32;
    let mut total: u64 = 0;
    for _ in 0..number(image, 16, 2)? {
        // The 4 GiB of __PAGEZERO allow no access, and are no memory.
        if number(image, command, 4)? == SEGMENT && number(image, command + 60, 4)? != 0 {
            total = total.saturating_add(number(image, command + 32, 8)?);
        }
        command += number(image, command + 4, 4)?;
    }
    Some(total)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_macs_page_zero_is_not_counted() {
        let segment = |size: u64, access: u8| {
            let mut command = [0; 72];
            (command[0], command[4], command[60]) = (0x19, 72, access);
            command[32..40].copy_from_slice(&size.to_le_bytes());
            command
        };
        let mut header = [0; 32];
        header[..4].copy_from_slice(&0xfeed_facf_u32.to_le_bytes());
        header[16] = 3;
        let image =
            [&header[..], &segment(4 << 30, 0), &segment(16384, 5), &segment(1 << 30, 3)].concat();
        assert_eq!(super::declared_bytes(&image), Some((1 << 30) + 16384));
    }
}
