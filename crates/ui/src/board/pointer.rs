//! Mouse, pen and touch. A mouse places the wall that it has been previewing; a finger only ever previews one first.

use sycamore::prelude::*;
use wallcraft_rules::Move;
use web_sys::{Event, HtmlElement, PointerEvent};

use super::geometry::{Aim, HALF_BOARD, Point};
use super::{Board, Preview};
use crate::kit::dom::El;

/// A press that strays further than this is a drag.
const SLOP: i32 = 28;

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    from: Point,
    grip: Grip,
    has_strayed: bool,
}

/// What a press began on.
#[derive(Clone, Copy)]
enum Grip {
    Pawn,
    /// The preview that was already held.
    HeldWall,
    Aimed(Aim),
}

#[derive(Clone, Copy)]
struct Pointer {
    id: i32,
    at: Point,
    is_mouse: bool,
}

impl Board {
    pub(super) fn listen_to_pointers(self, holder: El) -> El {
        let press = create_signal(None::<Press>);
        let node = holder.node();
        let on = |holder: El, name, handle: fn(Self, Pointer, Signal<Option<Press>>)| {
            let node = node.clone();
            holder.on(name, move |event: PointerEvent| {
                if event.button() <= 0 && self.stage().hand.is_some() {
                    if name == "pointerdown" {
                        node.set_pointer_capture(event.pointer_id()).ok();
                    }
                    handle(self, self.locate(&node, &event), press);
                }
            })
        };
        let holder = on(holder, "pointerdown", Self::press);
        let holder = on(holder, "pointermove", Self::glide);
        on(holder, "pointerup", Self::release)
            .on("lostpointercapture", move |_: Event| {
                press.set(None);
                self.carried.set(None);
            })
            .on("pointerleave", move |_: Event| {
                if !self.is_holding() {
                    self.show(None);
                }
            })
            // The arrow keys step through the moves unless the keyboard itself has focused the board.
            .on("mousedown", |event: Event| event.prevent_default())
            .flag("data-active", move || self.stage().hand.is_some())
    }

    fn locate(self, node: &HtmlElement, event: &PointerEvent) -> Pointer {
        let frame = node.get_bounding_client_rect();
        let scale = f64::from(2 * HALF_BOARD) / frame.width();
        let offset = |pixel: i32, start: f64| {
            ((f64::from(pixel) - start) * scale).clamp(-9e3, 9e3) as i32 - HALF_BOARD
        };
        let seen =
            Point { x: offset(event.client_x(), frame.left()), y: offset(event.client_y(), frame.top()) };
        Pointer {
            id: event.pointer_id(),
            at: seen.on_board(self.stage().bottom),
            is_mouse: event.pointer_type() == "mouse",
        }
    }

    fn aim(self, pointer: Pointer) -> Aim {
        let pawn = self.stage().hand.and_then(|seat| self.position().pawn(seat));
        let marked = pawn.map_or(self.targets(), |pawn| self.targets() | pawn.into());
        if pointer.is_mouse { pointer.at.mouse_aim(marked) } else { pointer.at.finger_aim(marked) }
    }

    fn press(self, pointer: Pointer, press: Signal<Option<Press>>) {
        if press.get().is_some() {
            return;
        }
        let aim = self.aim(pointer);
        let held =
            self.preview.get().filter(|preview| preview.is_held && !pointer.is_mouse).map(|it| it.wall);
        let own = self.stage().hand.and_then(|seat| self.position().pawn(seat));
        let grip = match aim {
            Aim::Square(square) if Some(square) == own => Grip::Pawn,
            Aim::Wall(_) if held.is_some_and(|held| pointer.at.is_on(held)) => Grip::HeldWall,
            Aim::Wall(wall) => {
                self.show(Some(Preview { wall, is_held: !pointer.is_mouse }));
                Grip::Aimed(aim)
            }
            _ => Grip::Aimed(aim),
        };
        press.set(Some(Press { pointer: pointer.id, from: pointer.at, grip, has_strayed: false }));
    }

    fn glide(self, pointer: Pointer, press: Signal<Option<Press>>) {
        let pressed = press.get().filter(|press| press.pointer == pointer.id);
        let dragged = pressed.filter(|press| press.has_strayed || !pointer.at.is_within(SLOP, press.from));
        if let Some(dragged) = dragged {
            press.set(Some(Press { has_strayed: true, ..dragged }));
        }
        match (dragged.map(|press| press.grip), self.aim(pointer), self.preview.get()) {
            (Some(Grip::Pawn), ..) => {
                self.show(None);
                self.carried.set(Some(pointer.at));
            }
            (_, Aim::Wall(wall), _) if pointer.is_mouse => self.show(Some(Preview { wall, is_held: false })),
            _ if pointer.is_mouse && !self.is_holding() => self.show(None),
            _ if pointer.is_mouse => {}
            (Some(_), _, Some(preview)) => self.hold(Some(pointer.at.drag(preview.wall))),
            (Some(_), Aim::Wall(wall), None) => self.hold(Some(wall)),
            _ => {}
        }
    }

    fn release(self, pointer: Pointer, press: Signal<Option<Press>>) {
        let Some(Press { grip, has_strayed, .. }) = press.get().filter(|it| it.pointer == pointer.id) else {
            return;
        };
        press.set(None);
        self.carried.set(None);
        match grip {
            Grip::Pawn => match pointer.at.square().filter(|&square| self.targets().contains(square)) {
                Some(square) if has_strayed => self.attempt(Move::Pawn(square)),
                _ => self.show(None),
            },
            Grip::HeldWall if !has_strayed => self.place(),
            Grip::Aimed(aim) if aim != self.aim(pointer) => {}
            Grip::Aimed(Aim::Wall(wall)) if pointer.is_mouse => self.attempt(Move::Wall(wall)),
            Grip::Aimed(Aim::Square(square)) if pointer.is_mouse || !has_strayed => {
                self.attempt(Move::Pawn(square))
            }
            _ => {}
        }
    }
}
