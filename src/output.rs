// ---- Output block: copied from src/output.rs, so that this file pastes alone ----
mod output {
    use std::io::{self, Write};

    const BUFFER_BYTES: usize = 64 * 1024;
    /// A sign, ten digits and a separator.
    const MAX_NUMBER_BYTES: usize = 12;

    /// Writes groups of numbers, with spaces inside a group and `end` after it:
    /// `write_numbers(output, points.iter().map(|&(x, y)| [x, y]), b'\n')`.
    pub fn write_numbers<const N: usize>(
        output: &mut impl Write,
        groups: impl Iterator<Item = [i32; N]>,
        end: u8,
    ) -> io::Result<()> {
        let four_digits = four_digit_table();
        let mut buffer = vec![0; BUFFER_BYTES + N * MAX_NUMBER_BYTES];
        let mut used = 0;
        for group in groups {
            for (index, &number) in group.iter().enumerate() {
                let room = &mut buffer[used..used + MAX_NUMBER_BYTES];
                let length = put_number(number, room, &four_digits);
                room[length] = if index + 1 < N { b' ' } else { end };
                used += length + 1;
            }
            if used >= BUFFER_BYTES {
                output.write_all(&buffer[..used])?;
                used = 0;
            }
        }
        output.write_all(&buffer[..used])
    }

    /// The texts "0000" to "9999". To look digits up is much faster than to divide for each.
    fn four_digit_table() -> Vec<[u8; 4]> {
        let mut table = Vec::with_capacity(10_000);
        for thousands in b'0'..=b'9' {
            for hundreds in b'0'..=b'9' {
                for tens in b'0'..=b'9' {
                    table.extend((0..10).map(|ones| [thousands, hundreds, tens, b'0' + ones]));
                }
            }
        }
        table
    }

    /// Puts the text of `number` at the start of `room`, and returns its length.
    fn put_number(number: i32, room: &mut [u8], four_digits: &[[u8; 4]]) -> usize {
        let size = number.unsigned_abs() as usize;
        if size >= 100_000_000 {
            let text = number.to_string();
            room[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
        let mut sign_length = 0;
        if number < 0 {
            room[0] = b'-';
            sign_length = 1;
        }

        // Eight digits fit in one integer, where a shift drops the leading zeros.
        let high = u64::from(u32::from_le_bytes(four_digits[size / 10_000]));
        let low = u64::from(u32::from_le_bytes(four_digits[size % 10_000]));
        let digit_count = 1 + (size as u32).max(1).ilog10() as usize;
        let digits = (high | (low << 32)) >> (8 * (8 - digit_count));
        room[sign_length..sign_length + 8].copy_from_slice(&digits.to_le_bytes());
        sign_length + digit_count
    }
}
