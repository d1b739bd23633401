//! The addresses of the page. All are fragments, so a code or a secret never reaches a server's log.

use wallcraft_rules::Game;
use wallcraft_wire::{Code, RoomId, Secret};

#[derive(Debug, PartialEq)]
pub enum Route {
    Home,
    /// `/…`, which is the other program's.
    Study,
    /// `KRTW`: an invite.
    Lobby(Code),
    /// `table`: wherever this tab was. It stands for a local game, or a lobby whose code is hidden.
    Own,
    /// `seat/CODE/ROOM/SECRET`: a seat on its way to another device.
    Seat(Code, RoomId, Secret),
    /// `play/online/GAME`: a new lobby that goes on from a game.
    Online(Game),
    /// `play/bot/GAME`: the same against bots.
    Bots(Game),
}

pub const OWN: &str = "table";

pub fn seat(code: Code, room: RoomId, secret: Secret) -> String {
    format!("seat/{code}/{room}/{secret}")
}

/// A code as it was typed or pasted: by itself, or as the end of a link.
pub fn read_code(text: &str) -> Result<Code, String> {
    let code = text.rsplit('#').next().unwrap_or(text);
    code.parse().map_err(|why| format!("Check the code: {why}."))
}

impl Route {
    pub fn parse(fragment: &str) -> Result<Self, String> {
        let game =
            |text: &str| text.parse().map_err(|why| format!("The game in that link cannot be read: {why}."));
        let seat = |text: &str| {
            let mut parts = text.split('/');
            Some(Self::Seat(
                parts.next()?.parse().ok()?,
                parts.next()?.parse().ok()?,
                parts.next()?.parse().ok()?,
            ))
        };
        if let Some(text) = fragment.strip_prefix("play/online/") {
            game(text).map(Self::Online)
        } else if let Some(text) = fragment.strip_prefix("play/bot/") {
            game(text).map(Self::Bots)
        } else if let Some(text) = fragment.strip_prefix("seat/") {
            seat(text).ok_or_else(|| "That seat link is incomplete. Copy it again.".to_owned())
        } else {
            match fragment {
                "" => Ok(Self::Home),
                OWN => Ok(Self::Own),
                _ if fragment.starts_with('/') => Ok(Self::Study),
                _ => read_code(fragment).map(Self::Lobby),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_given() {
        for text in
            ["KRTW", " k r t w ", "https://example.org/play/#KRTW", "Join me! http://10.0.0.2:8181/#krtw\n"]
        {
            assert_eq!(read_code(text).unwrap().to_string(), "KRTW");
        }
        assert!(read_code("KRT").unwrap_err().contains("four letters"));
        assert!(read_code("KRTO").unwrap_err().contains('O'));
    }

    #[test]
    fn released_links_keep_their_meaning() {
        let (code, room, secret) = ("KRTW".parse().unwrap(), RoomId([1; 12]), Secret([2; 16]));
        let link = "seat/KRTW/010101010101010101010101/02020202020202020202020202020202";
        assert_eq!(seat(code, room, secret), link);
        assert_eq!(Route::parse(link), Ok(Route::Seat(code, room, secret)));
        assert_eq!(Route::parse("KRTW"), Ok(Route::Lobby(code)));
        assert_eq!(Route::parse("play/bot/1v1 moves e2"), Ok(Route::Bots("1v1 moves e2".parse().unwrap())));
        assert!(Route::parse("play/online/1v1 moves e3").unwrap_err().contains("e3"));
        assert!(Route::parse(&link[..40]).is_err());
    }
}
