// ---- Output block: a copy of src/output.rs, so that this file pastes alone ----
mod output {
    use std::io::{self, Write};

    /// Writes each number, of at most eight digits, and the separator that comes with it.
    /// Looking digits up four at a time avoids the division per digit that `write!` does.
    pub fn write_numbers(
        output: &mut impl Write,
        numbers: impl Iterator<Item = (i32, u8)>,
    ) -> io::Result<()> {
        const CHUNK: usize = 1 << 16;
        let four_digits: Vec<u32> = (0..10_000)
            .map(|n| (n / 1000) << 24 | (n / 100 % 10) << 16 | (n / 10 % 10) << 8 | (n % 10))
            .collect();
        let (mut text, mut used) = (vec![0; CHUNK + 16], 0);
        for (number, separator) in numbers {
            // The sign is always stored and only sometimes kept: no branch to guess wrong.
            text[used] = b'-';
            used += usize::from(number < 0);
            let size = number.unsigned_abs() as usize;
            let (high, low) = (four_digits[size / 10_000], four_digits[size % 10_000]);
            let digits = u64::from(high) << 32 | u64::from(low); // one digit in each byte
            let zeros = (digits | 1).leading_zeros() as usize / 8;
            let ascii = (digits | u64::from_be_bytes(*b"00000000")) << (8 * zeros);
            text[used..used + 8].copy_from_slice(&ascii.to_be_bytes());
            text[used + 8 - zeros] = separator;
            used += 9 - zeros;
            if used >= CHUNK {
                output.write_all(&text[..used])?;
                used = 0;
            }
        }
        output.write_all(&text[..used])
    }
}
