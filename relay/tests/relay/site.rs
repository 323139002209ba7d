//! The site, as the relay serves it.

use std::fs;
use std::os::unix::fs::symlink;

use tempfile::TempDir;

use crate::support::database::TestDatabase;
use crate::support::server::{Server, site};

fn serve(site: &TempDir, database: &TestDatabase) -> Server {
    Server::relay(database, &format!("--site {}", site.path().display()))
}

#[tokio::test]
async fn the_site_is_never_stale() {
    let files = [
        ("index.html", "/?lang=ru", "text/html"),
        ("seabattle.js", "/seabattle.js", "text/javascript"),
        ("seabattle_bg.wasm", "/seabattle_bg.wasm", "application/wasm"),
        ("style.css", "/style.css", "text/css"),
    ];
    let (site, database) =
        (site(&files.map(|(file, ..)| (file, file.as_bytes()))), TestDatabase::sqlite().await);
    let relay = serve(&site, &database);
    for (file, path, content_type) in files {
        let (head, body) = relay.get(path, "").await;
        assert_eq!(body, file.as_bytes());
        for header in ["cache-control: no-cache", "nosniff", content_type] {
            assert!(head.contains(header), "no {header} in {head}");
        }
        let etag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
        let if_changed = format!("If-None-Match: {etag}\r\n");
        assert!(relay.get(path, &if_changed).await.0.contains(" 304 "));
        fs::write(site.path().join(file), "deployed").unwrap();
        assert_eq!(relay.get(path, &if_changed).await.1, b"deployed");
    }
}

#[tokio::test]
async fn the_best_compressed_copy_that_a_browser_takes_is_served() {
    let site = site(&[("a.wasm", b"plain"), ("a.wasm.br", b"br"), ("a.wasm.gz", b"gzip")]);
    let database = TestDatabase::sqlite().await;
    let relay = serve(&site, &database);
    assert_eq!(relay.get("/a.wasm?v=1", "").await.1, b"plain");
    for (accepted, encoding) in [("gzip, deflate, br, zstd", "br"), ("gzip, deflate", "gzip")] {
        let (head, body) = relay.get("/a.wasm?v=1", &format!("Accept-Encoding: {accepted}\r\n")).await;
        assert_eq!(body, encoding.as_bytes());
        for header in [&format!("content-encoding: {encoding}"), "vary: accept-encoding", "application/wasm"]
        {
            assert!(head.contains(header), "no {header} in {head}");
        }
    }
}

#[tokio::test]
async fn nothing_else_in_the_folder_is_served_and_no_link_is_followed() {
    let site = site(&[("404.html", b"not here"), ("icon.svg", b""), ("sw.js", b""), ("lang", b"")]);
    let (outside, inside) = (tempfile::tempdir().unwrap(), |name| site.path().join(name));
    fs::create_dir(inside(".git")).unwrap();
    for file in [inside(".env"), inside(".git/config"), inside("keys.json"), outside.path().join("en.json")] {
        fs::write(file, "private").unwrap();
    }
    for (link, target) in [("icon.svg", inside(".env")), ("lang", outside.path().into())] {
        fs::remove_file(inside(link)).unwrap();
        symlink(target, inside(link)).unwrap();
    }
    symlink(outside.path().join("en.json"), inside("sw.js.gz")).unwrap();
    fs::write(inside("site-files.txt"), "404.html\nicon.svg\nsw.js\nlang/en.json\n").unwrap();
    let mut database = TestDatabase::sqlite().await;
    database.url = format!("sqlite://{}", inside("rooms.db").display());
    let relay = serve(&site, &database);

    let paths = "/rooms.db /rooms.db-wal /.env /%2eenv /.git/config /keys.json /icon.svg /sw.js /lang/en.json /lang/ \
        //.env /404.html/../.env /../private /index.html%23invite";
    for path in paths.split(' ') {
        let (head, body) = relay.get(path, "Accept-Encoding: gzip\r\n").await;
        assert!(head.contains(" 404 ") && body == b"not here", "{path}: {head}");
    }
}
