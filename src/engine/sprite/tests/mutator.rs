//! The damage that the tests of every parser do to a file.

use crate::base::rng::Rng;

/// A byte matters most in a header.
const HEADER: usize = 64;
const ODD_BYTES: [u8; 5] = [0, 1, 0x7f, 0x80, 0xff];
const ODD_TEXTS: [&str; 12] = ["é", "語", "\n", "\r", "\"", "\\", "{", "[", "<", "-", ".", " "];
const ODD_NUMBERS: [&str; 12] = [
    "0",
    "-1",
    "255",
    "256",
    "65536",
    "2147483648",
    "4294967295",
    "18446744073709551615",
    "99999999999999999999999",
    "1e30",
    "1e-30",
    "nan",
];

/// The file with one to three changes. Most leave a text valid UTF-8, so that they reach its parser.
pub fn mutated(whole: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut file = whole.to_vec();
    for _ in 0..=rng.below(3) {
        if file.is_empty() {
            break;
        }
        let within = if rng.one_in(3) { file.len().min(HEADER) } else { file.len() };
        let at = rng.below(within);
        let end = file.len().min(at + 1 + rng.below(16));
        let (range, new) = match rng.below(10) {
            0 => (at..file.len(), Vec::new()),
            1 => (at..end, Vec::new()),
            2 => (at..end, file[at..end].repeat(2 + rng.below(3))),
            3 => (at..at + 1, vec![rng.below(256) as u8]),
            4 => (at..at + 1, vec![ODD_BYTES[rng.below(ODD_BYTES.len())]]),
            5 => (at..at + 1, vec![file[at] ^ 1 << rng.below(7)]),
            6 => (at..at + 1, vec![file[rng.below(file.len())]]),
            7 => (at..at + rng.below(2), ODD_TEXTS[rng.below(ODD_TEXTS.len())].into()),
            _ => {
                let start = (at..file.len()).find(|&at| file[at].is_ascii_digit()).unwrap_or(at);
                let digits = file[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                (start..start + digits, ODD_NUMBERS[rng.below(ODD_NUMBERS.len())].into())
            }
        };
        file.splice(range, new);
    }
    file
}
