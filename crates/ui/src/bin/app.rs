//! The page.

fn main() {
    let root = web_sys::window().and_then(|window| window.document()?.get_element_by_id("app"));
    if let Some(root) = root {
        root.set_text_content(Some("WallCraft"));
    }
}
