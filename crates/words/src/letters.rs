//! Latin letters without their accents, for a keyboard or a terminal that has none.

/// Each line is a spelling, and then the small letters that it stands in for.
const SPELLINGS: &str = "a àáâãåāăąª\nae äæ\nc çćĉċč\nd ďđð\ne èéêëēĕėęě\ng ĝğġģ\nh ĥħ\n\
    i ìíîïĩīĭįı\nj ĵ\nk ķ\nl ĺļľŀł\nn ñńņň\no òóôõøōŏőº\noe öœ\nr ŕŗř\ns śŝşšș\nss ß\nt ţťŧț\nth þ\n\
    u ùúûũūŭůűų\nue ü\nw ŵ\ny ýÿŷ\nz źżž\n' ‘’‚\n\" “”„«»\n- ‑–—\n? ¿\n! ¡";

/// How ASCII would spell a letter or a mark of punctuation that it lacks, if it can.
pub fn in_ascii(letter: char) -> Option<String> {
    if letter.is_ascii() {
        return None;
    }
    if letter.is_whitespace() {
        return Some(" ".to_owned());
    }
    let small = letter.to_lowercase().next()?;
    let (spelling, _) = SPELLINGS.lines().find(|line| line.contains(small))?.split_once(' ')?;
    let (first, rest) = spelling.split_at(1);
    Some(if small == letter { spelling.to_owned() } else { first.to_uppercase() + rest })
}
