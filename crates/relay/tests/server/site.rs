use std::fs;

use crate::relay::{Relay, Scratch};

fn serve_folder(flags: &[&str]) -> (Relay, Scratch) {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("site")).unwrap();
    let files = [
        ("site/index.html", r#"<meta property="og:image" content="preview.png">"#),
        ("site/app.js", "old"),
        ("site/.hidden", ""),
        ("outside.txt", ""),
    ];
    files.iter().for_each(|(name, text)| fs::write(scratch.path(name), text).unwrap());
    (Relay::start(&[&["--site", &scratch.path("site")], flags].concat()), scratch)
}

#[test]
fn a_file_is_sent_again_only_when_it_has_changed() {
    let (relay, scratch) = serve_folder(&[]);
    let first = relay.get("/app.js", &[]);
    assert_eq!(first.headers["cache-control"], "no-cache");
    let ask_again = || relay.get("/app.js", &[("if-none-match", &first.headers["etag"])]);
    assert_eq!(ask_again().status, 304);
    fs::write(scratch.path("site/app.js"), "new").unwrap();
    assert_eq!(ask_again().text(), "new");
}

#[test]
fn nothing_is_served_from_outside_the_site() {
    let (relay, scratch) = serve_folder(&[]);
    for path in
        ["/../outside.txt", "/%2e%2e/outside.txt", &format!("/{}", scratch.path("outside.txt")), "/.hidden"]
    {
        assert_eq!(relay.get(path, &[]).status, 404, "{path}");
    }
}

#[test]
fn every_answer_carries_the_content_policy() {
    let (relay, _scratch) = serve_folder(&[]);
    for path in ["/", "/app.js", "/healthz", "/missing"] {
        let headers = relay.get(path, &[]).headers;
        let policy = &headers["content-security-policy"];
        assert!(policy.starts_with("default-src 'none'"));
        assert!(!policy.replace("'wasm-unsafe-eval'", "").contains("unsafe"));
        assert_eq!(headers["x-content-type-options"], "nosniff");
    }
}

#[test]
fn the_preview_image_gets_a_full_address_but_never_markup() {
    let (relay, _scratch) = serve_folder(&[]);
    assert!(
        relay.get("/", &[("host", "game.example")]).text().contains(r#""http://game.example/preview.png""#)
    );
    assert!(relay.get("/", &[("host", "\"><b>")]).text().ends_with(r#"content="preview.png">"#));
    let (relay, _scratch) = serve_folder(&["--public-url=https://example.org/play/"]);
    assert!(relay.get("/", &[]).text().contains(r#""https://example.org/play/preview.png""#));
}

#[cfg(feature = "site")]
#[test]
fn the_embedded_game_is_compressed_and_free_of_the_builders_paths() {
    use std::io::Read;

    let relay = Relay::start(&[]);
    assert!(!relay.get("/", &[]).text().contains("data-trunk"));
    let fetch = |accepted| relay.get("/app_bg.wasm", &[("accept-encoding", accepted)]);
    let [plain, gzip, brotli] = ["identity", "gzip, br;q=0", "gzip, br"].map(fetch);
    assert_eq!(plain.headers["content-type"], "application/wasm");
    assert_eq!([&gzip.headers["content-encoding"], &brotli.headers["content-encoding"]], ["gzip", "br"]);

    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&gzip.body[..]).read_to_end(&mut unpacked).unwrap();
    assert!(unpacked == plain.body && unpacked.starts_with(b"\0asm"));
    assert!(!String::from_utf8_lossy(&unpacked).contains("/registry/src/"));
}
