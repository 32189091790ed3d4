//! Each format spells a date its own way.

use super::text::label;

/// `2003-12-15` from `2003.12.15_12:33:18.MST` or from seconds since 1970, and `1977` from `1977.??.??`.
/// Anything else stays as it is written.
pub fn read(text: &str) -> Option<String> {
    let text = label(text)?;
    if text.starts_with("????") || text.chars().all(|symbol| "0.-".contains(symbol)) {
        return None;
    }
    let understood = match text.parse() {
        Ok(seconds) if text.len() > 8 => Some(from_seconds(seconds)),
        _ => fields(&text).map(|fields| fields.join("-")),
    };
    Some(understood.unwrap_or(text))
}

/// The date with full stops, and question marks for what is not known, as PGN and GGF have it.
pub fn dotted(date: &str) -> String {
    let Some(mut fields) = fields(date) else { return date.into() };
    fields.resize(3, "??");
    fields.join(".")
}

/// The year, then the month and the day as far as they are known.
fn fields(text: &str) -> Option<Vec<&str>> {
    let day = text.split_once('_').map_or(text, |(day, _time)| day);
    let mut fields: Vec<&str> = day.split(['.', '-', '/']).collect();
    while fields.pop_if(|field| *field == "??").is_some() {}
    let fits = |(field, width): (&&str, usize)| {
        field.len() == width && field.bytes().all(|byte| byte.is_ascii_digit())
    };
    ((1..=3).contains(&fields.len()) && fields.iter().zip([4, 2, 2]).all(fits)).then_some(fields)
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
