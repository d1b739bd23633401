//! Serves the game's files: compressed, and revalidated on each use so that old glue never meets new wasm.

use std::collections::HashMap;
use std::fs;
use std::io::Read;
use std::path::PathBuf;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;
use sha2::{Digest, Sha256};

const PAGE: &str = "index.html";

/// Link previews need this image's full address, which the page cannot know when it is built.
const PREVIEW: &str = r#"property="og:image" content=""#;

pub enum Site {
    Embedded(HashMap<String, File>),
    /// Read on each request, so that it can be rebuilt under a running relay.
    Folder(PathBuf),
}

#[derive(Clone)]
pub struct File {
    plain: Bytes,
    gzip: Option<Bytes>,
    brotli: Option<Bytes>,
    etag: String,
}

impl Site {
    pub fn open(folder: Option<PathBuf>) -> Result<Self, String> {
        match folder {
            Some(folder) if folder.is_dir() => Ok(Self::Folder(folder)),
            Some(folder) => Err(format!("--site {} is not a folder", folder.display())),
            None => Ok(Self::Embedded(embedded())),
        }
    }

    pub fn answer(&self, path: &str, request: &HeaderMap, public_url: Option<&str>) -> Response {
        let path = path.strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(PAGE);
        match self.find(path) {
            Some(page) if path == PAGE => {
                let addressed = folder_url(request, public_url).and_then(|url| page.with_preview_under(&url));
                addressed.unwrap_or(page).respond(path, request)
            }
            Some(file) => file.respond(path, request),
            None => (StatusCode::NOT_FOUND, "There is no such page.\n").into_response(),
        }
    }

    fn find(&self, path: &str) -> Option<File> {
        let is_plain = |name: &str| !name.is_empty() && !name.starts_with('.') && !name.contains(['\\', ':']);
        match self {
            Self::Embedded(files) => files.get(path).cloned(),
            Self::Folder(_) if !path.split('/').all(is_plain) => None,
            Self::Folder(folder) => Some(File::new(fs::read(folder.join(path)).ok()?.into())),
        }
    }
}

impl File {
    fn new(plain: Bytes) -> Self {
        // Weak, because one tag stands for all three encodings.
        let etag = format!("W/\"{:.20x}\"", Sha256::digest(&plain));
        Self { plain, gzip: None, brotli: None, etag }
    }

    fn with_preview_under(&self, folder_url: &str) -> Option<Self> {
        let (before, after) = str::from_utf8(&self.plain).ok()?.split_once(PREVIEW)?;
        if after.starts_with("http") {
            return None;
        }
        let page = [before, PREVIEW, folder_url, after].concat();
        let mut gzip = Vec::new();
        GzEncoder::new(page.as_bytes(), Compression::default()).read_to_end(&mut gzip).ok()?;
        Some(Self { gzip: Some(gzip.into()), ..Self::new(page.into()) })
    }

    fn respond(self, path: &str, request: &HeaderMap) -> Response {
        let is_fresh = list(request, header::IF_NONE_MATCH).any(|tag| tag == self.etag);
        let caching = [(header::CACHE_CONTROL, "no-cache"), (header::VARY, "accept-encoding")];
        let caching = (caching, [(header::ETAG, self.etag)]);
        if is_fresh {
            return (StatusCode::NOT_MODIFIED, caching, ()).into_response();
        }
        let mut offers = [("br", self.brotli), ("gzip", self.gzip)].into_iter();
        let packed = offers.find_map(|(name, body)| Some((name, body.filter(|_| accepts(request, name))?)));
        let encoding = packed.as_ref().map(|(name, _)| [(header::CONTENT_ENCODING, *name)]);
        let kind = [(header::CONTENT_TYPE, HeaderValue::from_static(media_type(path)))];
        (caching, kind, encoding, packed.map_or(self.plain, |(_, body)| body)).into_response()
    }
}

#[cfg(feature = "site")]
fn embedded() -> HashMap<String, File> {
    static SITE: include_dir::Dir = include_dir::include_dir!("$OUT_DIR/site");
    let read = |path: PathBuf| SITE.get_file(path).map(|file| Bytes::from_static(file.contents()));
    let mut files = HashMap::new();
    let mut folders = vec![&SITE];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for plain in
            folder.files().filter(|file| file.path().extension().is_none_or(|it| it != "gz" && it != "br"))
        {
            let [gzip, brotli] = ["gz", "br"].map(|it| read(plain.path().with_added_extension(it)));
            let file = File { gzip, brotli, ..File::new(Bytes::from_static(plain.contents())) };
            files.insert(plain.path().to_string_lossy().replace('\\', "/"), file);
        }
    }
    files
}

#[cfg(not(feature = "site"))]
fn embedded() -> HashMap<String, File> {
    HashMap::new()
}

/// The address of the page's folder: as the operator gave it, or else as the visitor asked for it.
fn folder_url(request: &HeaderMap, public_url: Option<&str>) -> Option<String> {
    if let Some((folder, _)) = public_url.and_then(|url| url.rsplit_once('/')) {
        return Some(format!("{folder}/"));
    }
    let host = request.get(header::HOST)?.to_str().ok()?;
    let is_secure = request.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let is_inert = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:[]".contains(&byte));
    is_inert.then(|| format!("http{}://{host}/", if is_secure { "s" } else { "" }))
}

fn list(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    list(request, header::ACCEPT_ENCODING).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        name.trim() == encoding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("json") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("jpg") => "image/jpeg",
        Some("webp") => "image/webp",
        Some("ico") => "image/x-icon",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}
