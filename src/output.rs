// ---- Output block: a copy of src/output.rs, so that this file pastes alone ----
mod output {
    use std::io::{self, Write};

    /// Writes groups of numbers, with spaces inside a group and `end` after it:
    /// `write_numbers(output, points.iter().map(|&(x, y)| [x, y]), b'\n')`.
    /// Looking digits up four at a time avoids the division per digit that `write!` does.
    pub fn write_numbers<const N: usize>(
        output: &mut impl Write,
        groups: impl Iterator<Item = [i32; N]>,
        end: u8,
    ) -> io::Result<()> {
        const CHUNK: usize = 1 << 16;
        // One digit in each byte, the first in the lowest.
        let two_digits: [u16; 100] = std::array::from_fn(|n| (n / 10 + n % 10 * 256) as u16);
        let mut four_digits = [0; 10_000];
        for (row, high) in four_digits.chunks_mut(100).zip(two_digits) {
            for (entry, &low) in row.iter_mut().zip(&two_digits) {
                *entry = u32::from(high) | u32::from(low) << 16;
            }
        }
        let (mut text, mut used) = (vec![0; CHUNK + 12 * N], 0);
        for group in groups {
            for (index, &number) in group.iter().enumerate() {
                let (room, size) = (&mut text[used..used + 12], number.unsigned_abs() as usize);
                // The sign is always stored and only sometimes kept: no branch to guess wrong.
                room[0] = b'-';
                let mut length = usize::from(number < 0);
                if size < 100_000_000 {
                    let (high, low) = (four_digits[size / 10_000], four_digits[size % 10_000]);
                    let digits = u64::from(high) | u64::from(low) << 32;
                    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
                    let ascii = (digits | u64::from_le_bytes(*b"00000000")) >> (8 * zeros);
                    room[length..length + 8].copy_from_slice(&ascii.to_le_bytes());
                    length += 8 - zeros;
                } else {
                    length += (&mut room[length..]).write(size.to_string().as_bytes())?;
                }
                room[length] = if index + 1 < N { b' ' } else { end };
                used += length + 1;
            }
            if used >= CHUNK {
                output.write_all(&text[..used])?;
                used = 0;
            }
        }
        output.write_all(&text[..used])
    }
}
