//! Keeps both ends of a stream of any length.

use crate::base::limits::HEAD_AND_TAIL_BYTES;

#[derive(Default)]
pub struct HeadAndTail {
    bytes: Vec<u8>,
    dropped: usize,
}

impl HeadAndTail {
    pub fn add(&mut self, more: &[u8]) {
        self.bytes.extend_from_slice(more);
        // Cutting after each small piece would copy the end again and again.
        if self.bytes.len() > 3 * HEAD_AND_TAIL_BYTES {
            self.cut();
        }
    }

    fn cut(&mut self) {
        let end = self.bytes.split_off(self.bytes.len() - HEAD_AND_TAIL_BYTES);
        self.dropped += self.bytes.len() - HEAD_AND_TAIL_BYTES;
        self.bytes.truncate(HEAD_AND_TAIL_BYTES);
        self.bytes.extend_from_slice(&end);
    }

    pub fn finish(mut self) -> String {
        if self.bytes.len() > 2 * HEAD_AND_TAIL_BYTES {
            self.cut();
        }
        if self.dropped == 0 {
            return String::from_utf8_lossy(&self.bytes).into_owned();
        }
        let (start, end) = self.bytes.split_at(HEAD_AND_TAIL_BYTES);
        // The cut may have gone through a character.
        format!(
            "{}\n... (cut: {} bytes, as only {} KiB are kept from each end)\n{}",
            String::from_utf8_lossy(start).trim_end_matches('\u{fffd}'),
            self.dropped,
            HEAD_AND_TAIL_BYTES >> 10,
            String::from_utf8_lossy(end).trim_start_matches('\u{fffd}')
        )
    }
}
