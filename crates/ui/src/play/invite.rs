//! Links that bring someone in: the invite, and the private one that moves a seat.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use sycamore::prelude::*;

use super::room::Room;
use super::{route, session};
use crate::browser::{optional, page};
use crate::kit::controls::button;
use crate::kit::dom::{El, el, svg};
use crate::kit::frame::notify;
use crate::prefs;

/// The page as a friend can reach it, if they can.
fn shareable_page() -> Option<String> {
    let welcome = session::read(|tab| tab.welcome().cloned());
    let (public, lan) = welcome.map_or((None, None), |welcome| (welcome.public_url, welcome.lan_url));
    public.or_else(|| if page::is_loopback() { lan } else { Some(page::address()) })
}

fn link_to(fragment: &str) -> String {
    [&shareable_page().unwrap_or_else(page::address), "#", fragment].concat()
}

pub fn link(room: Room) -> String {
    link_to(&room.scene().code.to_string())
}

pub fn hide_code(is_hidden: bool) {
    prefs::change(&|prefs| prefs.hide_code = is_hidden);
    session::refresh_address();
}

fn qr_code(link: &str) -> El {
    let code = QrCode::encode_segments(&[QrSegment::make_bytes(link.as_bytes())], QrCodeEcc::Low);
    let Ok(code) = code else { return el("p error").text("This link is too long for a QR code.") };
    let size = code.size();
    let dark =
        (0..size * size).map(|cell| (cell % size, cell / size)).filter(|&(x, y)| code.get_module(x, y));
    svg("svg qr")
        .attr("viewBox", &format!("-4 -4 {0} {0}", size + 8))
        .attr("role", "img")
        .attr("aria-label", "QR code of the link")
        .child(svg("path").attr("d", &dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect::<String>()))
}

fn copy(link: String) {
    optional::copy(link.clone(), move |is_copied| {
        notify(&if is_copied {
            "Link copied.".to_owned()
        } else {
            format!("This browser would not copy it. The link is {link}")
        });
    });
}

fn reach_warning(holder: El, room: Room) -> El {
    let warning = || {
        el("p warning")
            .text("This link works on this computer only. For friends on your network, start WallCraft with ")
            .child(el("code").text("--lan"))
            .text("; for the internet, put it on a server.")
    };
    holder.when(move || room.scene().presence.is_some() && shareable_page().is_none(), warning)
}

pub fn panel(room: Room, shows_qr: bool) -> El {
    let is_hidden = || prefs::get().hide_code;
    let shows_qr = create_signal(shows_qr && !is_hidden());
    let code = move || room.scene().code.to_string();
    let link = move || link(room);
    let letter = move |index| {
        el("b")
            .text_with(move || code().chars().nth(index).filter(|_| !is_hidden()).unwrap_or('•').to_string())
    };
    let hiding = button("button subtle", "", move || {
        shows_qr.set(false);
        hide_code(!is_hidden());
    });
    let share = optional::can_share()
        .then(|| button("button", "Share", move || optional::share("Play WallCraft with me", &link())));
    let panel =
        el("div invite stack")
            .child(el("div caption").child(el("span quiet").text("Tell your friends this code")).child(
                hiding.text_with(move || if is_hidden() { "Show code" } else { "Hide code" }.to_owned()),
            ))
            .child(el("div letters").children((0..4).map(letter)))
            .child(
                el("div buttons")
                    .child(button("button", "Copy invite link", move || copy(link())))
                    .children(share)
                    .child(
                        button("button", "", move || shows_qr.set(!shows_qr.get()))
                            .text_with(move || if shows_qr.get() { "Hide QR" } else { "Show QR" }.to_owned()),
                    ),
            )
            .keyed(move || shows_qr.get().then(link), |link| qr_code(&link));
    reach_warning(panel, room)
}

pub fn seat_link(room: Room) -> El {
    let scene = room.scene();
    let secret = session::read(|tab| Some(tab.saved()?.secret));
    let link = secret.map(|secret| link_to(&route::seat(scene.code, scene.room, secret))).unwrap_or_default();
    let panel = el("div stack")
        .attr("data-seat-link", &link)
        .child(el("p").text("Open this on your other device, and it takes over your place. Keep it to yourself: whoever has it can play as you."))
        .child(qr_code(&link))
        .child(button("button", "Copy private link", move || copy(link.clone())));
    reach_warning(panel, room)
}
