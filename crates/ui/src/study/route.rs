//! The addresses that start with `#/`.

use wallcraft_study::{CodeError, Record};

#[derive(Debug, PartialEq)]
pub enum Route {
    Games,
    Import,
    /// `/replay/CODE`, or `/replay/CODE/N` to open after that many actions.
    Replay {
        record: Box<Record>,
        place: Option<usize>,
    },
    Review(Box<Record>),
    Lesson,
    Puzzles,
    /// `/puzzles/N`, counted from 1, or `/puzzles/daily`.
    Puzzle(Option<usize>),
}

impl Route {
    pub fn parse(fragment: &str) -> Result<Self, String> {
        // A link at the end of a sentence often brings the full stop along.
        let path = fragment.trim_end_matches(['.', ',', ')', '!', '/', ' ']);
        let parts: Vec<&str> = path.split('/').skip(1).collect();
        let unknown = || "There is no such page.".to_owned();
        Ok(match parts[..] {
            [] | ["games"] => Self::Games,
            ["import"] => Self::Import,
            ["replay", code] => Self::Replay { record: record(code)?, place: None },
            ["replay", code, place] => Self::Replay { record: record(code)?, place: place.parse().ok() },
            ["review", code] => Self::Review(record(code)?),
            ["lesson"] => Self::Lesson,
            ["puzzles"] => Self::Puzzles,
            ["puzzles", "daily"] => Self::Puzzle(None),
            ["puzzles", number] => Self::Puzzle(Some(number.parse().map_err(|_| unknown())?)),
            _ => return Err(unknown()),
        })
    }
}

fn record(code: &str) -> Result<Box<Record>, String> {
    Record::from_code(code).map(Box::new).map_err(|why| {
        let remedy = match why {
            CodeError::Newer => "Close WallCraft’s tabs and open the link again, to get the newest release.",
            CodeError::CutShort | CodeError::Damaged => "Copy the whole link again, or ask for a new one.",
        };
        format!("The game in this link cannot be read: {why}. {remedy}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_links_keep_their_meaning() {
        let code = "1AAAAAAAAAAAAAAAORAA";
        let record = || Box::new(Record::from("1v1 moves e2 e8".parse::<wallcraft_rules::Game>().unwrap()));
        assert_eq!(
            Route::parse(&format!("/replay/{code}.")),
            Ok(Route::Replay { record: record(), place: None })
        );
        assert_eq!(
            Route::parse(&format!("/replay/{code}/1")),
            Ok(Route::Replay { record: record(), place: Some(1) })
        );
        assert_eq!(Route::parse(&format!("/review/{code}")), Ok(Route::Review(record())));
        assert_eq!(Route::parse("/puzzles/daily"), Ok(Route::Puzzle(None)));
        assert!(
            Route::parse(&format!("/replay/{}", &code[..17])).unwrap_err().contains("its end is missing")
        );
    }
}
