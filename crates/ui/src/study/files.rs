//! Files, in and out.

use js_sys::{Array, Uint8Array};
use wallcraft_study::{ImportError, MAX_IMPORT_BYTES};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

use crate::browser::page;
use crate::kit::frame::notify;
use crate::kit::reactive::after;

/// Long enough for any browser to have begun a download.
const DOWNLOAD_MILLIS: u32 = 60_000;

pub fn download(name: &str, media_type: &str, text: &str) {
    let save = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let anchor: HtmlElement = page::document().create_element("a")?.unchecked_into();
        anchor.set_attribute("href", &url)?;
        anchor.set_attribute("download", name)?;
        anchor.click();
        after(DOWNLOAD_MILLIS, move || drop(Url::revoke_object_url(&url))).forget();
        Ok(())
    };
    if save().is_err() {
        notify("This browser would not save the file.");
    }
}

/// A file's bytes. One that is too large is refused before any of it is read.
pub async fn read(file: File) -> Result<Vec<u8>, String> {
    if file.size() > MAX_IMPORT_BYTES as f64 {
        return Err(ImportError::TooLarge(MAX_IMPORT_BYTES).to_string());
    }
    let buffer = JsFuture::from(file.array_buffer()).await;
    Ok(Uint8Array::new(&buffer.map_err(|_| format!("“{}” could not be read.", file.name()))?).to_vec())
}
