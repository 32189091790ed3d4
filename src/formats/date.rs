//! Each format spells a date its own way.

use super::text::label;

/// `2003-12-15` from `2003.12.15_12:33:18.MST` or from seconds since 1970, and `1977` from `1977.??.??`.
/// Anything else stays as it is written, since `3/7/2019` may be in March or in July.
pub fn read(text: &str) -> Option<String> {
    let text = label(text)?;
    if text.starts_with("????") || text.chars().all(|symbol| "0.-".contains(symbol)) {
        return None;
    }
    let understood = match (text.parse::<u64>(), text.len()) {
        (Ok(_), 8) => fields(&[&text[..4], &text[4..6], &text[6..]].join("-")).map(|fields| fields.join("-")),
        (Ok(seconds), 9 | 10) => seconds.try_into().ok().map(from_seconds),
        (Ok(milliseconds), 12 | 13) => (milliseconds / 1000).try_into().ok().map(from_seconds),
        _ => fields(&text).map(|fields| fields.join("-")),
    };
    Some(understood.unwrap_or(text))
}

/// The date with full stops, and question marks for what is not known, as PGN and GGF have it.
pub fn dotted(date: &str) -> String {
    let Some(mut fields) = fields(date) else { return date.into() };
    fields.resize(3, "??".into());
    fields.join(".")
}

/// The year of a date, however it is written.
pub fn year(date: &str) -> Option<u16> {
    date.split(|symbol: char| !symbol.is_ascii_digit()).find(|digits| digits.len() == 4)?.parse().ok()
}

/// The year, then the month and the day as far as they are known, less any time of day.
fn fields(text: &str) -> Option<Vec<String>> {
    let day =
        text.split_once(['_', 'T', ' ']).filter(|(_, time)| time.contains(':')).map_or(text, |(day, _)| day);
    let mut fields: Vec<&str> = day.split(['.', '-', '/']).collect();
    while fields.pop_if(|field| *field == "??").is_some() {}
    let ranges = [1000..=9999, 1..=12, 1..=31];
    let padded = fields.iter().zip(&ranges).map(|(field, range)| {
        field.parse::<u16>().ok().filter(|number| range.contains(number)).map(|number| format!("{number:02}"))
    });
    padded.collect::<Option<_>>().filter(|_| (1..=ranges.len()).contains(&fields.len()))
}

fn from_seconds(seconds: u32) -> String {
    let (year, month, day) = civil(seconds);
    format!("{year}-{month:02}-{day:02}")
}

/// The year, month and day of so many seconds since 1970.
pub fn civil(seconds: u32) -> (u32, u32, u32) {
    let (mut year, mut month, mut day) = (1970_u32, 1, seconds / 86_400 + 1);
    loop {
        let length = match month {
            2 => 28 + u32::from(year.is_multiple_of(4) && year != 2100),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if day <= length {
            return (year, month, day);
        }
        day -= length;
        (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
    }
}
