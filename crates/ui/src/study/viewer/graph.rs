//! The course of a game: each pawn's steps to goal, or after a review the winning chances.

use sycamore::prelude::*;
use wallcraft_rules::{Mode, Seat};
use wallcraft_study::positions;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::Viewer;
use super::commentary::{Moment, percent};
use crate::kit::controls::button;
use crate::kit::dom::{El, el, svg};
use crate::kit::reactive::{memo, watch};

/// The plot is this high, and one unit wide for each action. It is stretched to fit.
const HEIGHT: u32 = 1000;

/// A seat's line: its height above the bottom after each number of actions.
#[derive(Clone, PartialEq)]
struct Series {
    seat: Seat,
    heights: Vec<u32>,
}

impl Series {
    fn points(&self) -> String {
        self.heights.iter().enumerate().map(|(at, height)| format!("{at},{} ", HEIGHT - height)).collect()
    }
}

/// A line falls as its pawn nears the goal, and ends where the pawn leaves.
fn steps_to_goal(viewer: Viewer) -> Vec<Series> {
    let positions = positions(&viewer.record().game);
    let steps = |seat| positions.iter().map_while(move |position| position.distance(seat)).map(u32::from);
    let most = Seat::ALL.into_iter().flat_map(steps).max().unwrap_or(1);
    let series = |seat| Series { seat, heights: steps(seat).map(|steps| steps * HEIGHT / most).collect() };
    positions[0].playing().iter().map(series).collect()
}

pub fn view(viewer: Viewer, moments: ReadSignal<Vec<Moment>>) -> El {
    let (actions, mode) = (viewer.record().game.history().len(), viewer.record().game.start().mode());
    let prefers_steps = create_signal(false);
    let chances = move || viewer.review.get_clone().filter(|_| !prefers_steps.get());
    let series = memo(move || match chances() {
        Some(review) => {
            let heights = review.chances.iter().map(|chance| (chance.clamp(0.0, 1.0) * HEIGHT as f32) as u32);
            vec![Series { seat: Seat::South, heights: heights.collect() }]
        }
        None => steps_to_goal(viewer),
    });
    let place = move || viewer.history.shown().min(viewer.fork().unwrap_or(actions));
    let across = move |at: usize| format!("calc({at} * 100% / {actions})");

    let plot = move |(series, is_chances): (Vec<Series>, bool)| {
        let line = |it: &Series| svg("polyline").attr("class", it.seat.name()).attr("points", &it.points());
        let picture = svg("svg")
            .attr("viewBox", &format!("0 0 {actions} {HEIGHT}"))
            .attr("preserveAspectRatio", "none");
        if !is_chances {
            return picture.children(series.iter().map(line));
        }
        // Each side owns the area on its own side of the line.
        let rival = if mode == Mode::Duel { Seat::North } else { Seat::West };
        let area = |seat: Seat, edge| {
            let points = format!("0,{edge} {}{actions},{edge}", series[0].points());
            svg("polygon").attr("class", seat.name()).attr("points", &points)
        };
        picture
            .child(area(Seat::South, HEIGHT))
            .child(area(rival, 0))
            .child(svg("path even").attr("d", &format!("M0 {}h{actions}", HEIGHT / 2)))
            .child(svg("polyline").attr("points", &series[0].points()))
    };
    let dot = move |&Moment { index, seat, is_deciding, .. }: &Moment| {
        let height = move |series: &Vec<Series>| {
            let own = series.iter().find(|it| it.seat == seat).unwrap_or(&series[0]);
            own.heights.get(index + 1).or(own.heights.last()).copied().unwrap_or(0)
        };
        el("i")
            .attr("class", seat.name())
            .flag("data-deciding", move || is_deciding)
            .style_with("left", move || across(index + 1))
            .style_with("bottom", move || format!("calc({} * 100% / {HEIGHT})", series.with(height)))
    };

    // The browser's own slider, unseen, makes the graph work by drag, key and screen reader.
    let slider =
        el("input").attr("type", "range").attr("aria-label", "Place in the game").set("max", &actions);
    let node: HtmlInputElement = slider.node().unchecked_into();
    let dragged = node.clone();
    watch(move || node.set_value(&place().to_string()));
    let reading = move || {
        let south = viewer.record().details.names_of(mode.side(Seat::South));
        chances().map(|review| format!("{south} {}", percent(review.chances[place()])))
    };
    let slider = slider
        .attr_with("aria-valuetext", move || {
            Some(format!("{} of {actions}. {}", place(), reading().unwrap_or_default()))
        })
        .on("input", move |_: Event| viewer.visit(dragged.value_as_number() as usize));

    let kind = move |label, is_steps| {
        button("button", label, move || prefers_steps.set(is_steps))
            .pressed(move || chances().is_none() == is_steps)
    };
    let caption = el("div caption")
        .when(move || viewer.review.with(Option::is_some), move || kind("Winning chances", false))
        .child(kind("Steps to goal", true))
        .child(el("span quiet").text_with(move || reading().unwrap_or_default()));
    let canvas = el("div canvas")
        .attr("aria-hidden", "true")
        .keyed(move || Some((series.get_clone(), chances().is_some())), plot)
        .child(el("span needle").style_with("left", move || across(place())))
        .child(el("div").rows(move || moments.get_clone(), dot));
    el("div graph")
        .attr_with("data-graph", move || {
            Some(if chances().is_some() { "chances" } else { "steps" }.to_owned())
        })
        .child(caption)
        .child(el("div plot").child(canvas).child(slider))
}
