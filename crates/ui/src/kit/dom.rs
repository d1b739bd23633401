//! Elements, built on sycamore's nodes and signals.
//!
//! sycamore's own builders are generic over every tag and closure. Boxing the closures here compiles each of its
//! mechanisms once, which matters to a page with a size budget.

use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::{HtmlNode, ViewHtmlNode, ViewNode};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::reactive::{react, watch};

/// An element under construction.
pub struct El(HtmlNode);

impl From<El> for View {
    fn from(element: El) -> Self {
        Self::from_node(element.0)
    }
}

fn build(namespace: &'static str, spec: &'static str) -> El {
    let (tag, classes) = spec.split_once(' ').unwrap_or((spec, ""));
    let element = El(HtmlNode::create_element_ns(namespace, tag.into()));
    if classes.is_empty() { element } else { element.attr("class", classes) }
}

/// An HTML element from its tag and classes, such as `"p quiet small"`.
pub fn el(spec: &'static str) -> El {
    build("http://www.w3.org/1999/xhtml", spec)
}

/// As [`el`], in SVG.
pub fn svg(spec: &'static str) -> El {
    build("http://www.w3.org/2000/svg", spec)
}

type Reader = Box<dyn Fn() -> Option<String>>;
type Writer = Box<dyn Fn(Option<&str>)>;

/// Calls `apply` now, and again whenever `value` gives something new.
fn follow(value: Reader, apply: Writer) {
    let mut last = None;
    watch(move || {
        let now = value();
        if last.as_ref() != Some(&now) {
            apply(now.as_deref());
            last = Some(now);
        }
    });
}

impl El {
    /// The DOM's handle. An SVG element has every method that is used on it here.
    pub fn node(&self) -> HtmlElement {
        self.0.as_web_sys().clone().unchecked_into()
    }

    pub fn attr(self, name: &str, value: &str) -> Self {
        self.node().set_attribute(name, value).ok();
        self
    }

    /// An attribute that is a number or a piece of notation.
    pub fn set(self, name: &str, value: &dyn Display) -> Self {
        self.attr(name, &value.to_string())
    }

    /// An attribute that follows signals, and is absent for `None`.
    pub fn attr_with(self, name: &'static str, value: impl Fn() -> Option<String> + 'static) -> Self {
        self.follow_attr(name, Box::new(value))
    }

    /// An attribute that is present while `is_set`.
    pub fn flag(self, name: &'static str, is_set: impl Fn() -> bool + 'static) -> Self {
        self.attr_with(name, move || is_set().then(String::new))
    }

    /// Makes a button one of those that stay down.
    pub fn pressed(self, is_down: impl Fn() -> bool + 'static) -> Self {
        self.attr_with("aria-pressed", move || Some(is_down().to_string()))
    }

    fn follow_attr(self, name: &'static str, value: Reader) -> Self {
        let node = self.node();
        let apply = move |value: Option<&str>| {
            value.map_or_else(|| node.remove_attribute(name), |value| node.set_attribute(name, value)).ok();
        };
        follow(value, Box::new(apply));
        self
    }

    /// A style property that follows signals. The content policy forbids the `style` attribute, but not this.
    pub fn style_with(self, property: &'static str, value: impl Fn() -> String + 'static) -> Self {
        let style = self.node().style();
        let apply = move |value: Option<&str>| drop(style.set_property(property, value.unwrap_or_default()));
        follow(Box::new(move || Some(value())), Box::new(apply));
        self
    }

    pub fn text(mut self, text: &str) -> Self {
        self.0.append_child(HtmlNode::create_text_node(text.to_owned().into()));
        self
    }

    /// Text that follows signals.
    pub fn text_with(self, text: impl Fn() -> String + 'static) -> Self {
        self.follow_text(Box::new(move || Some(text())))
    }

    fn follow_text(mut self, text: Reader) -> Self {
        let child = HtmlNode::create_text_node("".into());
        let node = child.as_web_sys().clone();
        self.0.append_child(child);
        follow(text, Box::new(move |text| node.set_text_content(text)));
        self
    }

    pub fn child(mut self, child: Self) -> Self {
        self.0.append_child(child.0);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// A child that is built anew whenever `model` gives something new, and absent while that is `None`.
    pub fn keyed<T: Clone + PartialEq + 'static>(
        self,
        model: impl Fn() -> Option<T> + 'static,
        build: impl Fn(T) -> Self + 'static,
    ) -> Self {
        let current = Rc::new(RefCell::new(None));
        let shown = current.clone();
        let has_changed = move || {
            let now = model();
            let has_changed = *current.borrow() != now;
            current.replace(now);
            has_changed
        };
        self.region(Box::new(has_changed), Box::new(move || Option::clone(&shown.borrow()).map(&build)))
    }

    /// A child that exists while `condition` holds.
    pub fn when(self, condition: impl Fn() -> bool + 'static, build: impl Fn() -> Self + 'static) -> Self {
        self.keyed(move || condition().then_some(()), move |()| build())
    }

    fn region(mut self, has_changed: Box<dyn Fn() -> bool>, build: Box<dyn Fn() -> Option<Self>>) -> Self {
        let change = create_selector_with(has_changed, |&has_changed, _| !has_changed);
        self.0.append_view(View::from_dynamic(move || {
            change.track();
            View::from(untrack(&build).map(View::from))
        }));
        self
    }

    /// Fills the element with a row for each item. Rows stay as they are up to the first item that has changed.
    pub fn rows<T: PartialEq + 'static>(
        self,
        items: impl Fn() -> Vec<T> + 'static,
        row: impl Fn(&T) -> Self + 'static,
    ) -> Self {
        let mut rows = Rows { parent: self.node(), owner: use_current_scope(), shown: Vec::new() };
        let mut last = Vec::new();
        watch(move || {
            let now = items();
            let kept = now.iter().zip(&last).take_while(|(now, last)| now == last).count();
            rows.update(kept, now.len(), &|index| row(&now[index]));
            last = now;
        });
        self
    }

    /// Handles an event. The page is redrawn when the handler returns, so it may end its own element's life.
    pub fn on<E: JsCast>(self, event: &'static str, handler: impl Fn(E) + 'static) -> Self {
        self.listen(event, Box::new(move |event| handler(event.unchecked_into())))
    }

    fn listen(mut self, event: &'static str, handler: Box<dyn Fn(Event)>) -> Self {
        self.0.set_event_handler(event.into(), move |event| react(|| handler(event)));
        self
    }
}

struct Rows {
    parent: HtmlElement,
    owner: NodeHandle,
    shown: Vec<(NodeHandle, HtmlElement)>,
}

impl Rows {
    fn update(&mut self, kept: usize, total: usize, row: &dyn Fn(usize) -> El) {
        for (scope, node) in self.shown.drain(kept..) {
            scope.dispose();
            node.remove();
        }
        for index in kept..total {
            let mut node = None;
            let scope =
                self.owner.run_in(|| create_child_scope(|| node = Some(untrack(|| row(index)).node())));
            if let Some(node) = node {
                self.parent.append_child(&node).ok();
                self.shown.push((scope, node));
            }
        }
    }
}
