//! Bytes to text, in the encodings that editors save, and the characters that word processors swap in.

/// Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252.
pub(super) fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] => utf32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        // In UTF-16 every other byte of a plain letter is zero.
        _ if mostly_zero(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if mostly_zero(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => bytes.utf8_chunks().fold(String::new(), |mut text, chunk| {
            text += chunk.valid();
            text.extend(chunk.invalid().iter().map(|&byte| windows_1252(byte)));
            text
        }),
    };
    // DOS programs end a file with control-Z.
    let text = text.trim_end_matches(['\u{1a}', '\0']).replace('\u{feff}', "").replace("\r\n", "\n");
    text.replace(['\r', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

/// Whether decoded text has more control characters than anything typed would.
pub(super) fn is_binary(text: &str) -> bool {
    let controls = text.chars().filter(|letter| letter.is_control() && !letter.is_whitespace()).count();
    controls > 2 && controls * 20 > text.len()
}

/// The ASCII character that a typographic one stands for, or `None` for one that cannot be seen.
pub(super) fn plain(letter: char) -> Option<char> {
    match letter {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => None,
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '…' | '。' => Some('.'),
        '、' => Some(','),
        '！'..='～' => char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!')),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    }
}

fn mostly_zero(bytes: &[u8], offset: usize) -> bool {
    let sample = &bytes[..bytes.len().min(512)];
    sample.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() * 4 > sample.len()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let letters = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit));
    letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let letters = bytes.as_chunks().0.iter().copied().map(unit).map(char::from_u32);
    letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(byte: u8) -> char {
    let beyond_latin_1 = "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ";
    beyond_latin_1.chars().nth(usize::from(byte.wrapping_sub(0x80))).unwrap_or(char::from(byte))
}
