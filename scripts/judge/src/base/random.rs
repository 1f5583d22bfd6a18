//! Seeded random numbers (SplitMix64) that are the same on every machine.

pub struct Random(u64);

// The library is built without optimisation, so that a first run is quick. `#[inline]` has these
// compiled with the tool that calls them, which is optimised.
impl Random {
    #[inline]
    pub fn new(seed: u64) -> Random {
        // One round first, so that neighbouring seeds do not give shifted copies of one stream.
        Random(Random(seed).next_u64())
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        (self.next_u64() % bound as u64) as usize
    }

    /// Both ends included.
    #[inline]
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    #[inline]
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// From `low` up to `size` percent of the way to `high`, and often exactly that far.
    #[inline]
    pub fn sized(&mut self, size: usize, low: usize, high: usize) -> usize {
        let most = low + ((high - low) * size + 99) / 100;
        if self.percent(40) {
            most
        } else {
            self.between(low, most)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    /// Saved seeds depend on this stream. The values are SplitMix64's published ones for state 0.
    #[test]
    fn the_stream_is_splitmix64() {
        let mut random = Random(0);
        assert_eq!(random.next_u64(), 0xE220_A839_7B1D_CDAF);
        assert_eq!(random.next_u64(), 0x6E78_9E6A_A1B9_65F4);
    }
}
